import type { Logger } from 'pino';
import { decidingRules } from '../decide/creation.ts';
import { effectOf } from '../decide/rules.ts';
import { asRulesSeeIt, cleanedVersion } from '../desk/cleaned.ts';
import { indexNewest } from '../desk/indexing.ts';
import type { NotificationChannel } from '../desk/notifications/channels.ts';
import { withShowableMedia } from '../media/story-media.ts';
import { EVERY_STORY } from '../model/story-filter.ts';
import {
  checkSettings,
  findConflicts,
  findUnknownFields,
  type SettingProblem,
} from '../model/check-settings.ts';
import { mergeEdits } from '../model/merge-edits.ts';
import type { Rule } from '../model/settings.ts';
import type { RuleOutcome, SETTINGS_ROUTES } from '../protocol/admin/settings.ts';
import type { RunningProfile } from '../sources/yha/running-profile.ts';
import type { Store } from '../store/store.ts';
import type { Handlers } from './route.ts';

const PREVIEWED_STORIES = 20;

function outcomesOf(rules: Rule[], search: string, store: Store): RuleOutcome[] {
  indexNewest(store);
  const records = search
    ? store.storyList.newest({ ...EVERY_STORY, search }, PREVIEWED_STORIES)
    : store.storyList.latest(PREVIEWED_STORIES);
  const settings = { rules, newStoryStatus: store.settings.readOne('newStoryStatus') };
  const timeZone = store.facts.siteZone();
  return records.flatMap((record) => {
    const { no, title, category, flash, firstSeenAt, updatedAt: receivedAt } = record;
    const newest = cleanedVersion(store, record);
    if (!newest) return [];
    const story = withShowableMedia(store, asRulesSeeIt(newest.sent, newest.story));
    const matching = decidingRules({ story, receivedAt }, settings, { timeZone, firstSeenAt });
    const names = matching.map(({ name }) => name);
    return {
      no,
      title,
      category,
      flash,
      rules: names,
      effect: effectOf(matching),
    };
  });
}

type Values = Record<string, unknown>;

/** Saves all of `changes` over what others have saved since `seen`, or returns why it saved none. */
function save(store: Store, profile: RunningProfile, changes: Values, seen: Values): SettingProblem[] {
  const stored: Values = store.settings.read();
  const { value, collisions } = mergeEdits(
    { ...stored, ...seen },
    { ...stored, ...seen, ...changes },
    stored,
  );
  const message = 'Someone else has changed this meanwhile';
  if (collisions.length > 0) return collisions.map((path) => ({ path, code: 'changed_meanwhile', message }));

  const check = checkSettings(Object.fromEntries(Object.keys(changes).map((key) => [key, value[key]])));
  if (!check.ok) return check.problems;
  const unknown = findUnknownFields(check.changes, profile.ownFields(check.changes.profile));
  if (unknown.length === 0) store.settings.change(check.changes);
  return unknown;
}

export const settingsRoutes = (
  store: Store,
  log: Logger,
  profile: RunningProfile,
  channels: NotificationChannel[],
  hasShop: boolean,
): Handlers<typeof SETTINGS_ROUTES> => ({
  'settings/read'() {
    const settings = store.settings.read();
    const ownFields = profile.ownFields();
    return {
      settings,
      warnings: [...findConflicts(settings), ...findUnknownFields(settings, ownFields)],
      ownFields,
      timeZone: store.facts.siteZone(),
      hasShop,
      channels: channels.map(({ setting }) => setting),
      sources: store.sources.listed().map(({ id, name }) => ({ id, name })),
    };
  },
  'settings/save'({ changes, seen }, user) {
    const problems = store.transaction(() => save(store, profile, changes, seen ?? {}));
    if (problems.length === 0)
      log.info({ user: user?.name, settings: Object.keys(changes) }, 'Settings changed');
    return { settings: store.settings.read(), problems };
  },
  'rules/preview'({ rules, search }) {
    const check = checkSettings({ rules });
    if (!check.ok) return { outcomes: [], problems: check.problems };
    return { outcomes: outcomesOf(check.changes.rules ?? [], search, store), problems: [] };
  },
});
