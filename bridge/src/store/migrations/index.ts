import stories from './001-stories.ts';
import media from './002-media.ts';
import shop from './003-shop.ts';
import sources from './004-sources.ts';
import mapping from './005-mapping.ts';
import corrections from './006-corrections.ts';
import sites from './007-sites.ts';
import desk from './008-desk.ts';
import states from './009-states.ts';
import flags from './010-flags.ts';
import oneForm from './011-one-form.ts';
import storyFiles from './012-story-files.ts';
import oneSource from './013-one-source.ts';
import order from './014-order.ts';
import joinings from './015-joinings.ts';
import carriers from './016-carriers.ts';
import notices from './017-notices.ts';
import events from './018-events.ts';
import photoWords from './019-photo-words.ts';

/** Forward only: a released migration is never edited. A database's `user_version` is how many it has had. */
export const MIGRATIONS = [
  stories,
  media,
  shop,
  sources,
  mapping,
  corrections,
  sites,
  desk,
  states,
  flags,
  oneForm,
  storyFiles,
  oneSource,
  order,
  joinings,
  carriers,
  notices,
  events,
  photoWords,
];
