/**
 * The routes behind the admin screens, each declared once in `admin/`. The bridge's handlers and the screens' calls
 * take their types from there. `Admin/Routes.php` says which capability each needs.
 */
import { ACTING_ROUTES } from './admin/acting.ts';
import { CLEANING_ROUTES } from './admin/cleaning.ts';
import { CARRYING_ROUTES } from './admin/carrying.ts';
import { DELIVERY_ROUTES } from './admin/deliveries.ts';
import { JOINING_ROUTES } from './admin/joining.ts';
import { LIST_ROUTES } from './admin/list.ts';
import { NOTICE_ROUTES } from './admin/notices.ts';
import { PHOTO_ROUTES } from './admin/photos.ts';
import { PLUGIN_ROUTES } from './admin/plugin.ts';
import { PROFILE_ROUTES } from './admin/profile.ts';
import { REPORT_ROUTES } from './admin/report.ts';
import { SETTINGS_ROUTES } from './admin/settings.ts';
import { SETUP_ROUTES } from './admin/setup.ts';
import { SITE_ROUTES } from './admin/site.ts';
import { SOURCE_ROUTES } from './admin/sources.ts';
import { STORY_ROUTES } from './admin/stories.ts';
import { UPKEEP_ROUTES } from './admin/upkeep.ts';
import { WATCHING_ROUTES } from './admin/watching.ts';

export type * from './admin/acting.ts';
export type * from './admin/cleaning.ts';
export type * from './admin/changes.ts';
export type * from './admin/carrying.ts';
export type * from './admin/deliveries.ts';
export type * from './admin/list.ts';
export type * from './admin/photos.ts';
export type * from './admin/pick-options.ts';
export type * from './admin/profile.ts';
export type * from './admin/report.ts';
export type { Page } from './admin/route.ts';
export type * from './admin/settings.ts';
export type * from './admin/setup.ts';
export type * from './admin/site.ts';
export type * from './admin/sources.ts';
export type * from './admin/stories.ts';
export type * from './admin/upkeep.ts';
export type * from './admin/watching.ts';

/** WordPress checks the user's capability and passes these on. */
const RELAYED_ROUTES = {
  ...LIST_ROUTES,
  ...STORY_ROUTES,
  ...ACTING_ROUTES,
  ...PHOTO_ROUTES,
  ...NOTICE_ROUTES,
  ...JOINING_ROUTES,
  ...CARRYING_ROUTES,
  ...WATCHING_ROUTES,
  ...REPORT_ROUTES,
  ...DELIVERY_ROUTES,
  ...SETUP_ROUTES,
  ...PROFILE_ROUTES,
  ...SOURCE_ROUTES,
  ...CLEANING_ROUTES,
  ...SETTINGS_ROUTES,
  ...UPKEEP_ROUTES,
};

/** What the bridge answers under `/admin/`. */
export const BRIDGE_ROUTES = { ...RELAYED_ROUTES, ...PLUGIN_ROUTES };

/** What the screens call under `yha-haber/v1/desk/`. */
export const DESK_ROUTES = { ...RELAYED_ROUTES, ...SITE_ROUTES };
