/** What the admin screens ask of the bridge. WordPress checks the user's capability and passes the call on. */
import type { SettingProblem } from '../model/check-settings.ts';
import type { RefusalReason, Channel } from '../model/delivery.ts';
import type { Failure } from '../model/errors.ts';
import type { HistoryLine } from '../model/history.ts';
import type { Mapping } from '../model/mapping.ts';
import type { ProfileChanges } from '../model/profile-changes.ts';
import type { Difference } from '../model/reading-changes.ts';
import type { Rule, Settings } from '../model/settings.ts';
import type { NamedSource, Transport } from '../model/source.ts';
import type { StoryFilter } from '../model/story-filter.ts';
import type { StoryRecord } from '../model/story-record.ts';
import type { Asset, Doubt, Instant, Removal, SentField, Story } from '../model/story.ts';
import type { DeskAsset, DeskRoutes, Page } from './desk.ts';
import type { PostText, StoryTerms } from './link.ts';

export interface DeskSummary {
  attention: number;
  publishingHeld: boolean;
  /** New stories wait on the desk, by the setting or by a rule. */
  hasDesk: boolean;
  /** The last week's failed deliveries that no story shows. */
  namelessFailures: number;
  /** Many stories cannot be searched yet. */
  isIndexing: boolean;
}

type Shown =
  | 'no'
  | 'title'
  | 'ownTitle'
  | 'category'
  | 'city'
  | 'leadPhoto'
  | 'flash'
  | 'version'
  | 'state'
  | 'attention'
  | 'embargo'
  | 'usageNote'
  | 'doubt'
  | 'failure';

export interface StoryRow extends Pick<StoryRecord, Shown> {
  source: NamedSource;
  receivedAt: Instant;
  pickedBy: string | null;
  /** The agency has a newer version than the one that would be published. */
  isBehind: boolean;
  /** How a story that has no post would be filed. */
  filing: Pick<StoryTerms, 'categoryId' | 'createCategory' | 'defaultCategoryId'>;
  copies: (Pick<StoryRecord, 'no' | 'title' | 'state'> & { source: NamedSource })[];
}

export interface StoryPage extends Page<StoryRow> {
  /** The stories that were asked for in `also`, and that are not in `rows`. */
  others: StoryRow[];
}

/** Plain text, for comparing one version with the one before it. */
export interface VersionText extends Pick<
  Story,
  'category' | 'tags' | 'flash' | 'embargo' | 'usageNote' | 'notes' | 'fields'
> {
  media: Pick<Asset, 'kind' | 'caption' | 'credit'>[];
  version: number;
  receivedAt: Instant;
  title: string;
  lead: string;
  body: string;
}

export interface StoryDetail {
  story: StoryRow;
  /** The newest version as the bridge would write it. */
  text: PostText | null;
  /** The newest version's notes for editors. */
  notes: string[];
  /** The newest version's own fields, the fields that nothing was taken from, and those of them that are doubted. */
  fields: Record<string, string>;
  unused: SentField[];
  doubts: Doubt[];
  removed: Removal[];
  /** The newest version's, without the addresses of their files. */
  media: DeskAsset[];
  /** Both lists are newest first. */
  versions: VersionText[];
  history: HistoryLine[];
}

export interface DeliveryRow {
  id: number;
  at: Instant;
  source: Channel;
  /** Of the agency or the shop. */
  sourceName: string;
  /** The file or feed item that it was. */
  name: string | null;
  webhookId: string | null;
  type: string;
  trial: boolean;
  /** Its type is not one that the bridge acts on. */
  ignored: boolean;
  /** The story's number or the asset's id. */
  subject: string | null;
  /** How often the sender repeated this `webhook-id`. */
  repeats: number;
  /** A refused request has no stored payload. */
  refusal: RefusalReason | null;
  failure: Failure | null;
}

export interface DeliveryFilter {
  view: 'accepted' | 'failed' | 'refused';
  /** A whole `webhook-id`, story number or asset id. */
  search: string;
  page: number;
}

export interface HourOfActivity {
  from: Instant;
  stories: number;
  failures: number;
  refusals: number;
}

export interface Activity {
  /** The last 24 hours, oldest first. */
  hours: HourOfActivity[];
  waiting: number;
  oldestWaitingSince: Instant | null;
}

export interface SetupStatus {
  /** How the bridge's last call to WordPress went. */
  link: { reachedAt: Instant | null; failure: Failure | null };
  lastAcceptedAt: Instant | null;
  /** Only a refusal that came after the last accepted delivery, and not as part of an audit. */
  lastRefusal: { at: Instant; reason: RefusalReason } | null;
  pingAt: Instant | null;
  /** Which of the audit's other three requests came with its correctly signed one. */
  audit: { at: Instant; brokenSignature: boolean; oldTimestamp: boolean; repeatedId: boolean } | null;
  trialAt: Instant | null;
  hasPost: boolean;
  profileConfirmed: boolean;
}

export interface PayloadSample extends Omit<Mapping, 'event'> {
  at: Instant;
  trial: boolean;
  failure: Failure | null;
  /** With the changes that were tried. The payload is then read without them. */
  problems: SettingProblem[];
  preview: PostText | null;
  removed: Removal[];
  /** Without its body, and without the addresses of its files. */
  story: (Omit<Story, 'media'> & { media: Pick<Asset, 'kind' | 'caption'>[] }) | null;
  hostsToAllow: string[];
}

export interface ProfileView {
  /** What applies where the screen has changed nothing. */
  base: Required<ProfileChanges>;
  /** The keys that the file of YHA_PROFILE sets, such as `story.body`. */
  fromFile: string[];
  saved: ProfileChanges;
}

export interface FeedStatus {
  apiConfigured: boolean;
  lastNudgeAt: Instant | null;
  lastPullAt: Instant | null;
  failure: Failure | null;
}

export interface SourceStatus extends NamedSource {
  transport: Transport;
  /** `quiet`: nothing has come for longer than is usual. `gap`: its feed may have overflowed. */
  standing: 'working' | 'waiting' | 'quiet' | 'gap' | 'failing';
  lastSuccessAt: Instant | null;
  lastDeliveryAt: Instant | null;
  lastError: (Failure & { at: Instant }) | null;
  failingSince: Instant | null;
  gap: { from: Instant; to: Instant } | null;
}

export interface RuleOutcome {
  no: string;
  title: string;
  category: string | null;
  flash: boolean;
  /** The first rule that matches. */
  rule: Rule | null;
  /** The names of all that apply, and what they come to together. */
  rules: string[];
  effect: Rule['then'];
}

type Nothing = Record<string, never>;

/** Each route of the bridge under `admin/`. */
export interface AdminRoutes extends DeskRoutes {
  summary: { payload: Nothing; result: DeskSummary };
  hold: { payload: { held: boolean }; result: DeskSummary };

  'stories/list': { payload: StoryFilter & { page: number; also: string[] }; result: StoryPage };
  'stories/categories': { payload: Nothing; result: string[] };
  'stories/cities': { payload: Nothing; result: string[] };
  'stories/read': { payload: { no: string }; result: StoryDetail };
  /** Makes a post of a story that was skipped, or whose post an editor removed. */
  'stories/import': { payload: { no: string }; result: null };
  'stories/replay': { payload: { no: string }; result: null };
  /** From now on this wording is no usage note on that source's stories. */
  'sources/accept-terms': { payload: { source: string; text: string }; result: null };
  'sources/list': { payload: Nothing; result: NamedSource[] };
  'sources/status': { payload: Nothing; result: SourceStatus[] };
  'stories/acknowledge': { payload: { no: string }; result: null };

  /** WooCommerce's deliveries hold customers' details, so only an administrator is given them. */
  'deliveries/list': { payload: DeliveryFilter; result: Page<DeliveryRow> };
  'deliveries/read': { payload: { id: number }; result: { payload: string } };
  'deliveries/replay': { payload: { id: number }; result: null };
  activity: { payload: Nothing; result: Activity };

  'setup/status': { payload: Nothing; result: SetupStatus };
  /** The newest payload, or that of the story `no`. */
  'setup/sample': { payload: { no?: string; changes?: unknown }; result: PayloadSample | null };
  'profile/read': { payload: Nothing; result: ProfileView };
  /** Newest first, a few at a time. `next` is the following call's `before`. */
  'profile/differences': {
    payload: { before?: number | null };
    result: { differences: Difference[]; next: number | null };
  };
  'profile/read-again': { payload: { deliveries: number[] }; result: null };
  'profile/harmless': { payload: { doubt: Doubt }; result: null };

  'settings/read': {
    payload: Nothing;
    result: {
      settings: Settings;
      /** About stored values that could not be saved today. */
      warnings: SettingProblem[];
      unmappedCategories: string[];
      ownFields: string[];
      sources: NamedSource[];
      /** The notification settings whose channel is set up. */
      channels: ('notifyTelegram' | 'notifyWebhook')[];
    };
  };
  /** Saves all of `changes` or, when there are problems, none. */
  'settings/save': {
    /** `seen` has the values that the changes were made to. One that is no longer stored is a problem. */
    payload: { changes: Record<string, unknown>; seen?: Record<string, unknown> | null };
    result: { settings: Settings; problems: SettingProblem[] };
  };
  'rules/preview': {
    /** With `search`, the stories that it finds take the place of the latest. */
    payload: { rules: unknown[]; search: string };
    result: { outcomes: RuleOutcome[]; problems: SettingProblem[] };
  };
  'feed/status': { payload: Nothing; result: FeedStatus };
}
