import { Button } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import type { DeskStoryDetail } from '../../api/desk.ts';
import { recordPageUrl } from '../../api/record.ts';
import { Callout } from '../../components/callout.tsx';
import { site } from '../site.ts';
import { Revive } from './revive.tsx';

export function CancelledAlert({ detail, onChanged }: { detail: DeskStoryDetail; onChanged: () => void }) {
  const { no, post } = detail.story;
  const { cancelledBy } = detail.notices;
  return (
    <Callout
      tone="error"
      title={
        cancelledBy
          ? sprintf(__('%s treated this story as cancelled', 'yha-bridge'), cancelledBy)
          : __('The agency cancelled this story', 'yha-bridge')
      }
      actions={
        post && (
          <>
            <Button variant="secondary" size="compact" href={recordPageUrl(no)}>
              {__('Read and copy', 'yha-bridge')}
            </Button>
            {site.administrator && <Revive no={no} onRevived={onChanged} />}
          </>
        )
      }
    >
      <p>{__('It is off the site and cannot be published.', 'yha-bridge')}</p>
    </Callout>
  );
}
