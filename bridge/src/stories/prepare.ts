/** Takes one story from the store through clean, decide and render, to the write that the plugin is sent. */
import { cleanStory } from '../clean/clean.ts';
import { type Plan, planWrite } from '../decide/plan.ts';
import { asRulesSeeIt, cleanedVersion, cleaningOf } from '../desk/cleaned.ts';
import { hasTakenCopy } from '../desk/indexing.ts';
import { mediaLimitOf, type TakenMedia, takenMedia } from '../media/choice.ts';
import { withAssets, withShowableMedia } from '../media/story-media.ts';
import { clock } from '../model/clock.ts';
import { type Presentation, type Settings, settingsFor } from '../model/settings.ts';
import type { StoryRecord } from '../model/story-record.ts';
import type { Story } from '../model/story.ts';
import type { StoryWrite } from '../protocol/link.ts';
import { isLoss } from '../render/text.ts';
import type { Store } from '../store/store.ts';
import { composeWrite } from './compose.ts';
import { asSetAside, revisionsForLedger } from './joining/to-ledger.ts';

interface Decided {
  record: StoryRecord;
  story: Story;
  plan: Plan;
}

export interface PreparedWrite extends Decided {
  write: StoryWrite;
  presentation: Presentation;
  media: TakenMedia;
  /** The body has something that the post cannot show. */
  losesContent: boolean;
}

export type Prepared =
  { kind: 'nothing' } | ({ kind: 'no_post' } & Decided) | ({ kind: 'write' } & PreparedWrite);

/** It only reads. The write lane stores what follows from the result. */
export function prepare(store: Store, no: string, settings: Settings): Prepared {
  const record = store.stories.find(no);
  const version = record && store.versions.find(no, record.version);
  if (!version || record.cancelled || version.story.notice?.isAlone) return { kind: 'nothing' };
  const cleaning = cleaningOf(store, record);
  const joining = store.joinings.of(no);
  const story = asSetAside(withAssets(store, cleanStory(version.story, cleaning).story), joining);

  const isCopy = settings.holdDuplicates && !record.hadPost && !joining && hasTakenCopy(store, no);
  const judged = { ...version, story: withShowableMedia(store, asRulesSeeIt(version.story, story)) };
  const plan = planWrite(record, judged, settings, clock.now(), { isCopy, timeZone: store.facts.siteZone() });
  if (plan.skip || plan.leaveOnDesk) return { kind: 'no_post', record, story, plan };

  const source = store.sources.named(story.source);
  const own = { ...settingsFor(settings, source), ...record.presentation };
  const media = takenMedia(store, record, story.media, settings);
  const { write, removed } = composeWrite(story, plan, source, own, {
    hadPost: record.hadPost,
    adopted: record.adopted,
    pick: record.pick,
    media,
    applied: cleanedVersion(store, record, record.ledgerVersion)?.story,
    revisions: revisionsForLedger(store, no),
    kills: store.storyNotices.killsOf(no),
  });
  const limit = mediaLimitOf(record.presentation, settings);
  const presentation = { lead: own.lead, creditLine: own.creditLine, cleaning, ...limit };
  const losesContent = removed.some(isLoss);
  return { kind: 'write', record, story, plan, write, presentation, media, losesContent };
}
