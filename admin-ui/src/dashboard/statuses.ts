import { __, _x } from '@wordpress/i18n';
import type { Settings } from '../../../bridge/src/model/settings.ts';

/** What a new story can be made, as a choice. */
export const NEW_STATUSES: Record<Settings['newStoryStatus'], string> = {
  desk: __('Leave on the desk until picked', 'yha-bridge'),
  draft: __('Save as a draft', 'yha-bridge'),
  pending: __('Send for review', 'yha-bridge'),
  publish: __('Publish at once', 'yha-bridge'),
};

const POST_STATUSES: Record<string, string> = {
  draft: __('Draft', 'yha-bridge'),
  pending: __('Pending review', 'yha-bridge'),
  future: _x('Scheduled', 'one story', 'yha-bridge'),
  publish: _x('Published', 'one story', 'yha-bridge'),
  private: __('Private', 'yha-bridge'),
  trash: __('Trash', 'yha-bridge'),
};

/** A status that another plugin added keeps its own name. */
export const statusName = (status: string) => POST_STATUSES[status] ?? status;
