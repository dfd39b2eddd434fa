/** The same cleaning, deciding and rendering as for a delivery, with nothing stored. */
import { cleanStory } from '../../clean/clean.ts';
import { decideNewPost } from '../../decide/creation.ts';
import { ruleMetaAt } from '../../decide/rule-meta.ts';
import { asRulesSeeIt } from '../../desk/cleaned.ts';
import { NO_CLEANING } from '../../model/cleaning.ts';
import { clock } from '../../model/clock.ts';
import type { WireEvent } from '../../model/event.ts';
import { type Settings, settingsFor } from '../../model/settings.ts';
import type { NamedSource } from '../../model/source.ts';
import { type StoryRecord, wasRemoved } from '../../model/story-record.ts';
import type { Story } from '../../model/story.ts';
import { composeWrite } from '../../stories/compose.ts';
import { embargoText, table } from '../output/format.ts';

type Post = NonNullable<ReturnType<typeof composePost>>;

export function composePost(
  sent: Story,
  { sentAt }: WireEvent,
  source: NamedSource,
  { settings, timeZone }: { settings: Settings; timeZone: string },
  cleaning = NO_CLEANING,
) {
  if (sent.notice?.isAlone) return null;
  const now = clock.now();
  const { story, markers } = cleanStory(sent, cleaning);
  const version = {
    story: asRulesSeeIt(sent, story),
    sentAt: sentAt ? Date.parse(sentAt) : now,
    receivedAt: now,
  };
  const decision = decideNewPost(version, settings, now, { timeZone });
  const { skip, leaveOnDesk, rule, draftReasons, creation } = decision;
  const ruleMeta = ruleMetaAt(creation.ruleMeta ?? {}, null, now);
  const plan = { ...decision, ruleMeta, placedTerms: [], bringBack: false, mayRelease: true };
  const { write, removed } = composeWrite(story, plan, source, settingsFor(settings, source));
  const { embargo, text, terms, meta, media } = write;
  const waits = creation.status === 'publish' && embargo.kind === 'until' && Date.parse(embargo.at) > now;
  const status = waits ? 'future' : creation.status;
  return {
    skip,
    leaveOnDesk,
    rule,
    holds: draftReasons,
    status,
    slug: write.creation?.slug ?? '',
    embargo,
    text,
    terms,
    meta,
    media,
    removed,
    markers,
  };
}

export function effectOf(
  { content, trial, type }: WireEvent,
  post: Post | null,
  known?: StoryRecord,
): string {
  if (content.kind === 'unreadable') return `It would be kept and marked failed. ${content.message}`;
  if (content.kind === 'nothing') return `It would be kept and ignored: type "${type}" carries no news.`;
  if (trial) return 'It is a trial, so it would change nothing on the site.';
  switch (content.kind) {
    case 'cancellation':
      return `It would cancel ${content.subject.type} ${content.subject.key}.`;
    case 'pointer':
      return `It has no text: version ${content.version} of ${content.subject.key} would be fetched from the API.`;
    case 'asset':
      return `It would bring version ${content.asset.version} of ${content.asset.kind} ${content.asset.id}.`;
    case 'story':
      return effectOfStory(content.story, post, known);
  }
}

export function effectOfNotice(story: Story | null): string | null {
  const notice = story?.notice;
  if (notice?.kind === 'kill')
    return 'It is a kill in words, and would withhold the story that it is in or quotes.';
  return notice?.isBare ? `It is a notice in words (${notice.kind}), and would make no post.` : null;
}

function effectOfStory({ no, version }: Story, post: Post | null, known?: StoryRecord): string {
  if (known?.cancelled) return `It would only be archived: ${no} is cancelled.`;
  if (known && wasRemoved(known)) return `It would only be archived: an editor removed the post of ${no}.`;
  const newest = Math.max(known?.version ?? 0, known?.ledgerVersion ?? 0);
  const isAwaited = known?.state === 'archived' && version === newest;
  if (version <= newest && !isAwaited) return `It would only be archived: ${no} is at version ${newest}.`;
  if (known?.postId) return `It would correct post ${known.postId} to version ${version} of ${no}.`;
  if (post?.skip) return `It would get no post: the rule "${post.rule}" skips it.`;
  if (post?.leaveOnDesk) return 'It would wait on the desk until an editor picks it.';
  return `It would create a post for version ${version} of ${no}.`;
}

export function describePost({
  status,
  holds,
  rule,
  slug,
  embargo,
  text,
  terms,
  media,
  removed,
  markers,
}: Post): string[] {
  const facts = table([
    ['Status', holds.length > 0 ? `${status}, held back by: ${holds.join(', ')}` : status],
    ['Rule', rule],
    ['Embargo', embargoText(embargo)],
    ['Title', text.title],
    ['Markers', markers.join(', ') || null],
    ['Slug', slug],
    ['Excerpt', text.excerpt || null],
    ['Category', terms.category],
    ['Tags', terms.tags.join(', ') || null],
    ['Media', media.map(({ id }) => id).join(', ') || null],
    ...removed.map(({ kind, text }) => ['Removed', `${kind}: ${text}`]),
  ]);
  return [...facts, '', ...[text.body, text.closing].filter(Boolean).join('\n\n').split('\n')];
}
