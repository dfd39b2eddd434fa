/** Finds the story that a new number repeats or corrects, where the sender does not say so in a field. */
import { clock } from '../../model/clock.ts';
import type { Use } from '../../model/joining.ts';
import { bringsNoStory } from '../../model/notice.ts';
import type { Copy } from '../../model/story-order.ts';
import type { Story } from '../../model/story.ts';
import {
  judge,
  keysOf,
  onlyRepeats,
  RESENDS_WITHIN_MS,
  type Sending,
  type Verdict,
} from '../../recognise/resends.ts';
import type { Store } from '../../store/store.ts';
import { storiesNamedBy } from '../notices/named.ts';
import { withoutNotice } from '../notices/without-notice.ts';
import { isEarlier } from '../wire/order.ts';
import { type Decision, wouldCircle } from './record.ts';
import { lastChangeOf, mainPartOf, orderAcross, partsOf, sendingOf, versionInForce } from './texts.ts';

const MOST_CANDIDATES = 4;

interface NewText {
  story: Story;
  copy: Copy;
  /** It was there when the source was first read, and is too old to get a post. */
  archiveOnly: boolean;
}

interface Match extends Verdict {
  story: string;
  use: Use;
  /** That story is itself waiting for a person. */
  isWaiting: boolean;
}

export interface Finding {
  decision: Decision | null;
  /** Those under which a later resend should find this version. */
  keys: number[];
}

const NOTHING: Finding = { decision: null, keys: [] };

/** It only reads. Only a number's first text is compared with other stories. */
export function findLikely(store: Store, sent: NewText, isFirst: boolean): Finding {
  const { no, source } = sent.story;
  const { resends } = store.sources.optionsOf(source);
  if (!resends && !isFirst) return NOTHING;
  const story = withoutNotice(store, sent.story);
  const { notice } = story;
  const isCorrection = notice?.kind === 'correction';
  if (bringsNoStory(notice) || !(resends || isCorrection)) return NOTHING;

  const sending = sendingOf(store, story);
  const keys = resends ? keysOf(source, sending.account) : [];
  if (!isFirst) return { decision: null, keys };
  const alike = store.resendKeys.likest(keys, clock.now() - RESENDS_WITHIN_MS, MOST_CANDIDATES);
  const named = isCorrection ? storiesNamedBy(store, source, notice, no, story.body) : null;
  const { sure = [], likely = [] } = named ?? {};
  const matches = [...new Set([...sure, ...alike, ...likely])].flatMap(
    (candidate) => matchWith(store, { ...sent, story }, sending, candidate, sure.includes(candidate)) ?? [],
  );
  return { decision: decisionAmong(store, matches, sent), keys };
}

function decisionAmong(store: Store, matches: Match[], { archiveOnly }: NewText): Decision | null {
  const rank = ({ isSure, isWaiting }: Match) => 2 * Number(isSure) - Number(isWaiting);
  const byMerit = (a: Match, b: Match) => rank(b) - rank(a) || b.closeness - a.closeness;
  const [best, ...others] = matches.sort(byMerit);
  if (!best) return null;
  const { story, use, reason } = best;
  // Where it would change either of two stories equally well, only a person can tell which is meant.
  const isTied =
    reason !== 'repeat' && others.some((other) => other.story !== story && byMerit(best, other) === 0);
  if (best.isSure && !isTied) return { story, use, reason };

  // A story that was left out by a rule or as old is no reason to hold another back.
  const { hadPost, state } = store.stories.find(story) ?? {};
  const matters =
    hadPost || (!archiveOnly && state !== 'skipped' && state !== 'dismissed' && state !== 'archived');
  return matters ? { story, use: null, reason: best.isSure ? 'other_words' : reason } : null;
}

function matchWith(
  store: Store,
  text: NewText,
  sending: Sending,
  candidate: string,
  isNamed: boolean,
): Match | null {
  const story = store.joinings.storyOf(candidate);
  const own = versionInForce(store, candidate)?.story;
  const inForce = versionInForce(store, story)?.story ?? own;
  const { no, source } = text.story;
  if (inForce?.source !== source || inForce.notice?.isAlone || wouldCircle(store, no, story)) return null;
  const held = lastChangeOf(store, story, mainPartOf(partsOf(store, story))?.no ?? story);
  const isFarApart = !held || Math.abs(timeOf(text.copy) - timeOf(held)) > RESENDS_WITHIN_MS;
  if (isFarApart && sending.mark !== 'correction') return null;

  const known = sendingOf(store, inForce);
  // A correction may keep the time of the story that it corrects.
  const mayBeFirst = sending.mark !== 'correction' || known.mark === 'correction';
  const cameFirst = mayBeFirst && isEarlier(orderAcross(text.copy, held));
  const found = { story, isWaiting: store.joinings.of(story)?.use === null };
  const unsure = { ...found, isSure: false, reason: 'other_words', use: 'photos' } as const;
  const verdict = cameFirst ? judge(sending, known, isNamed) : judge(known, sending, isNamed);
  if (verdict && isFarApart) return { ...verdict, ...unsure };
  if (verdict) return { ...verdict, ...found, use: useOf(verdict, sending, known, cameFirst) };

  // It may repeat words that the story had under an earlier number.
  const before = own && story !== candidate && judge(sendingOf(store, own), sending);
  return before ? { ...before, ...unsure } : null;
}

const timeOf = ({ credibleAt, arrivedAt }: Copy) => credibleAt ?? arrivedAt;

function useOf({ reason }: Verdict, sent: Sending, known: Sending, cameFirst: boolean): Use {
  if (reason === 'correction') return cameFirst ? 'photos' : 'replace';
  const addsNothing = cameFirst
    ? !onlyRepeats(known.account, sent.account)
    : onlyRepeats(sent.account, known.account);
  return addsNothing ? 'photos' : 'resend';
}
