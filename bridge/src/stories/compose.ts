import type { Plan } from '../decide/plan.ts';
import { type TakenMedia, withinLimit } from '../media/choice.ts';
import type { Kill } from '../model/notice.ts';
import type { AdoptedPost } from '../model/post.ts';
import { isReworded } from '../model/reading-changes.ts';
import { endsInTime } from '../model/secrecy.ts';
import type { Settings } from '../model/settings.ts';
import type { NamedSource } from '../model/source.ts';
import { revisionId, type StoryRevision } from '../model/story-order.ts';
import type { DeskPick } from '../model/story-record.ts';
import type { Asset, Removal, Story } from '../model/story.ts';
import type { StoryWrite } from '../protocol/link.ts';
import { escapeField } from '../render/escape.ts';
import { mediaMetaFor, metaFor } from '../render/meta.ts';
import { slugFor } from '../render/slug.ts';
import { renderStory } from '../render/text.ts';
import { termsFor } from './terms.ts';

/** A story that changes at every poll must not make its row, and a page of the ledger, grow without end. */
const REVISIONS_IN_LEDGER = 200;

/** What has happened to the story before this write. */
export interface StoryPast {
  hadPost: boolean;
  adopted?: AdoptedPost;
  pick?: DeskPick | null;
  media?: Omit<TakenMedia, 'leftOut'>;
  /** The version that the post has now. */
  applied?: Story;
  revisions?: StoryRevision[];
  kills?: Kill[];
}

/** The state that the story's post should reach, and what it cannot show. `settings` are those for this story. */
export function composeWrite(
  story: Story,
  plan: Plan,
  source: NamedSource,
  settings: Settings,
  { hadPost, adopted, pick, media, applied, revisions = [], kills = [] }: StoryPast = {
    hadPost: false,
  },
): { write: StoryWrite; removed: Removal[] } {
  const { no, version, embargo, usageNote, notes, flash } = story;
  const { text, offsets, removed } = renderStory(story, settings);
  const terms = termsFor(story, settings, plan.placedTerms);
  const { taken, leadId } = media ?? { taken: withinLimit(story.media, settings), leadId: null };
  const write: StoryWrite = {
    no,
    source,
    version,
    embargo,
    usageNote,
    notes,
    flash,
    hadPost,
    adopted: adopted ?? null,
    reworded: isReworded(applied, story),
    revisions: revisions.slice(-REVISIONS_IN_LEDGER),
    revisionIds: revisions.map(revisionId),
    kills,
    pick: pick ? JSON.stringify(pick) : null,
    mayRelease: plan.mayRelease,
    creation: plan.creation && { ...plan.creation, slug: plan.creation.slug ?? slugFor(story) },
    text,
    terms: { ...terms, categoryId: pick?.categoryId ?? terms.categoryId },
    meta: { ...metaFor(story, settings), ...ruleMetaFor(plan.ruleMeta) },
    expiredMeta: plan.ruleMeta.expired,
    mediaMeta: mediaMetaFor(settings),
    media: taken.map((asset) => ({
      id: asset.id,
      // The plugin features the first photo that has no place in the text.
      offset: asset.id === leadId ? null : (offsets.get(asset.id) ?? null),
      words: wordsFor(asset, story),
    })),
  };
  return { write, removed };
}

/** The story may reach the site before the photo's embargo does, so the words wait for that embargo's end. */
function wordsFor({ title, caption, credit, embargo }: Asset, story: Story) {
  return endsInTime(embargo, story.embargo) ? { title, caption, credit } : null;
}

function ruleMetaFor({ values, expired }: Plan['ruleMeta']): Record<string, string> {
  const lasting = Object.entries(values).map(([key, value]) => [key, escapeField(value)] as const);
  return Object.fromEntries([...lasting, ...expired.map((key) => [key, ''] as const)]);
}
