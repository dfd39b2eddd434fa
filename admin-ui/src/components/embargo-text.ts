import { __ } from '@wordpress/i18n';
import type { Embargo } from '../../../bridge/src/model/story.ts';
import { siteTime } from './time.tsx';

export function embargoText(embargo: Embargo): string {
  switch (embargo.kind) {
    case 'none':
      return __('No embargo', 'yha-bridge');
    case 'until':
      return siteTime(embargo.at);
    case 'withheld':
      return __('Withheld by the agency', 'yha-bridge');
    case 'unreadable':
      return `${__('Unreadable', 'yha-bridge')}: ${embargo.text}`;
  }
}
