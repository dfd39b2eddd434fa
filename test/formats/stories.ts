/** The stories in every release's files. Add to them, and change none: the older files hold these as they are. */
import { paragraphs, story } from '../support/agency/stories.ts';

export const LIVE = story({ no: 'H-LIVE', etiketler: ['vapur'] });
export const HELD = story({ no: 'H-HELD', govde: paragraphs('Giriş.', 'On iki sefer yapıldı.', 'Son söz.') });
export const EMBARGOED = story({ no: 'H-EMBARGOED', ambargo: '2099-01-01T09:00:00.000Z' });
export const CANCELLED = story({ no: 'H-CANCELLED' });
export const OVERTAKEN = story({ no: 'H-OVERTAKEN' });
export const DELETED = story({ no: 'H-DELETED' });
export const QUEUED = story({ no: 'H-QUEUED' });

export const EDITORS_WORDS = 'Editörün saydığı seferler.';
export const FIRST_WEBHOOK_ID = 'msg_first';
export const PHOTO_ID = 'V-LEAD';
