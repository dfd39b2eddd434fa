/** What editors do to stories from the desk. The bridge decides each action, and WordPress carries out those on posts. */
import { z } from 'zod';
import type { StoryState } from '../../model/story-record.ts';
import { journalLine, ledgerEntry } from '../link/ledger.ts';
import { namedSource } from '../values.ts';
import { pickOptions } from './pick-options.ts';
import { type AdminRoutes, failure, fromModel, MOST_AT_ONCE, oneStory } from './route.ts';

/** `pick` makes a draft, also of a story that was skipped or dismissed. `restore` undoes a dismissal. */
const deskAction = z.enum(['pick', 'publish', 'dismiss', 'restore', 'retry', 'acknowledge']);
export type DeskAction = z.infer<typeof deskAction>;

const warning = z.enum([
  'outdated_wording',
  'unseen_change',
  'order_in_doubt',
  'may_be_continued',
  'legal_warning',
  'correction_in_words',
  'behind',
  'doubtful_reading',
]);
export type Warning = z.infer<typeof warning>;

const concern = z.discriminatedUnion('kind', [
  /** The paragraphs that only the version that was read has, and those that only the newest has. */
  z.object({ kind: z.literal('changed'), was: z.string(), now: z.string() }),
  z.object({ kind: z.literal('usage_note'), text: z.string() }),
  z.object({
    kind: z.literal('copy'),
    no: z.string(),
    title: z.string(),
    source: namedSource,
    state: fromModel<StoryState>(),
    /** Who picked it. */
    by: z.string().nullable(),
    /** It is published or scheduled, or is about to be. */
    goesLive: z.boolean(),
  }),
  /** They picked it, worked on its post, or scheduled it. */
  z.object({ kind: z.literal('colleagues'), names: z.array(z.string()) }),
  z.object({ kind: z.literal('dismissed'), by: z.string() }),
  z.object({ kind: z.literal('warning'), warning }),
  /** `scheduled`, `no_trash`: what a dismissal would cost. `unchecked`: the bridge did not answer WordPress. */
  z.object({ kind: z.enum(['scheduled', 'no_trash', 'unchecked']) }),
]);
export type Concern = z.infer<typeof concern>;

/** The id stands for the facts that were asked about, so an answer does not cover them once they have changed. */
const question = concern.and(z.object({ id: z.string() }));
export type Question = z.infer<typeof question>;

const refusalReason = z.enum([
  'unknown_story',
  'cancelled',
  'nothing_readable',
  'may_continue',
  'not_a_story',
  'withheld',
  'unreadable_embargo',
  'newer_version',
  'unknown_placement',
  'taken',
  'published',
  'private',
  'dismissed',
  'not_dismissed',
  'left_out',
]);
export type RefusalReason = z.infer<typeof refusalReason>;

/** `underway`: its post is being made, and `stories/outcomes` tells what comes of it. */
const done = z.enum([
  'underway',
  'picked',
  'published',
  'scheduled',
  'dismissed',
  'deleted',
  'restored',
  'put_back',
  'retrying',
  'seen',
]);
export type Done = z.infer<typeof done>;

const no = z.string();
export const verdict = z.union([
  z.object({ no, outcome: done }),
  /** Nothing was done. Sending the ids back as `answered` goes on. */
  z.object({ no, outcome: z.literal('question'), questions: z.array(question) }),
  z.object({ no, outcome: z.literal('refused'), reason: refusalReason, by: z.string().nullable() }),
  /** WordPress words its own refusals. */
  z.object({ no, outcome: z.literal('refused'), message: z.string() }),
  /** It was sent and no answer came, so it may have been done. */
  z.object({ no, outcome: z.literal('unanswered') }),
  /** It was picked to be published, and its post is a draft. */
  z.object({ no, outcome: z.literal('stays_draft'), reason: refusalReason.nullable() }),
  z.object({ no, outcome: z.literal('failed'), failure }),
]);
export type Verdict = z.infer<typeof verdict>;

const actedOn = oneStory.extend({
  /** The version that the editor read. */
  version: z.int(),
  /** The reasons for attention that the editor was shown, which are all that `acknowledge` covers. */
  reasons: z.array(z.string().max(50)).max(50).default([]),
  answered: z.array(z.string().max(50)).max(200).default([]),
  ...pickOptions.shape,
});
export type ActedOn = z.output<typeof actedOn>;

/** What only WordPress knows of a story, as it stands under the story's lock. */
const onSite = z.object({
  /** Those who changed the post's text, or published or scheduled it. */
  editors: z.array(z.object({ id: z.int(), name: z.string() })),
  hasTrash: z.boolean(),
});
export type OnSite = z.infer<typeof onSite>;

/** `allowed`: WordPress is to do it to the post. */
const decision = z.union([verdict, z.object({ no, outcome: z.literal('allowed') })]);
export type Decision = z.infer<typeof decision>;

export const ACTING_SITE_ROUTES = {
  'stories/act': {
    payload: z.object({ action: deskAction, stories: z.array(actedOn).max(MOST_AT_ONCE) }),
    result: z.array(verdict),
  },
} satisfies AdminRoutes;

export const ACTING_ROUTES = {
  'stories/outcomes': {
    payload: z.object({ action: deskAction, stories: z.array(oneStory).max(MOST_AT_ONCE) }),
    result: z.array(verdict),
  },
} satisfies AdminRoutes;

export const ACTING_PLUGIN_ROUTES = {
  /** For the editor's panel: makes a post of a story whose post was removed. */
  'stories/import': { payload: oneStory, result: z.null(), changes: true },
  /** `unheard` is what the journal has that the bridge may not have read, with the story's own entry. */
  'stories/decide': {
    payload: z.object({
      action: deskAction,
      story: actedOn,
      onSite,
      unheard: z.object({ lines: z.array(journalLine), entries: z.array(ledgerEntry) }),
    }),
    result: decision,
    changes: true,
  },
} satisfies AdminRoutes;
