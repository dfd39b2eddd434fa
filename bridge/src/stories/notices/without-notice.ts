/** The step that every incoming version passes: a notice's words leave the text, and an embargo in words takes effect. */
import { sharedWords } from '../../model/casing.ts';
import { hashOf } from '../../model/hash.ts';
import { bringsNoStory } from '../../model/notice.ts';
import type { Story } from '../../model/story.ts';
import { cleanLine, shorten } from '../../model/text.ts';
import { LONGEST_EMBARGO, type Recognised, recognise } from '../../recognise/recognise.ts';
import { plainText } from '../../render/plain.ts';
import type { Store } from '../../store/store.ts';

const LONGEST_MADE_HEADLINE = 120;
const SAME_STORY_FROM = 0.7;

/** The version as it is to be stored. It only reads, and a second pass changes nothing. */
export function withoutNotice(store: Store, sent: Story): Story {
  // The parts of a joined version have each passed this step.
  if (sent.joined) return withEmbargoFromApart(store, sent);
  const before = textBefore(store, sent);
  const found = sent.notice ? null : recognise(sent, store.sources.optionsOf(sent.source));
  const story = found ? withNoticeApart(store, sent, found, before) : sent;
  return sent.embargo.kind === 'none' ? withEmbargoFromApart(store, withOwnEmbargo(story, before)) : story;
}

/** The number's previous version. For the first of a number that continues a story, that story's newest. */
function textBefore(store: Store, { no, version }: Story): Story | undefined {
  const own = store.versions.ownBefore(no, version);
  const continued = own ? no : store.joinings.storyOf(no);
  return (continued === no ? own : store.versions.newest(continued, 1)[0])?.story;
}

function withNoticeApart(store: Store, sent: Story, found: Recognised, before?: Story): Story {
  const { no, version } = sent;
  const { notice, text } = found;
  const stored = store.versions.find(no, version)?.story;
  // The same words in the next version, or in a new reading, are the same notice, and a person's answer to it stands.
  const same = [stored, before].find((story) => story?.notice?.words === notice.words)?.notice;
  const id = same?.id ?? hashOf(JSON.stringify([no, version, notice.words]));
  const earlier = before?.notice?.isAlone ? undefined : before;

  if (earlier) {
    const own = { ...sent, ...textBeside(sent, found, earlier) };
    return { ...own, notice: { ...notice, id, isAlone: false } };
  }
  const isAlone = same?.isAlone ?? bringsNoStory(notice);
  const title = text.title || headlineFrom(text.lead || plainText(text.body));
  return { ...sent, ...(!notice.isBare && { ...text, title }), notice: { ...notice, id, isAlone } };
}

/** What a notice in a story's own number makes of that story. Unless it brings the story's text, the earlier one stays. */
function textBeside(sent: Story, { notice, text }: Recognised, earlier: Story): Partial<Story> {
  const isOnlyNotice = bringsNoStory(notice);
  // A notice that says nothing of the embargo does not end it.
  const keepsEmbargo = isOnlyNotice && sent.embargo.kind === 'none' && notice.embargo === null;
  const embargo = keepsEmbargo ? earlier.embargo : sent.embargo;
  const isSameStory = notice.kind !== 'kill' || isRetold(plainText(text.body), plainText(earlier.body));
  if (!notice.isBare && isSameStory) return { ...text, title: text.title || earlier.title, embargo };

  const { lead, body, category, tags, flash, fields, usageNote, summary } = earlier;
  const media = earlier.media.map((file) =>
    earlier.no === sent.no ? file : { namedBy: earlier.no, ...file },
  );
  const isNewHeadline =
    notice.kind === 'correction' &&
    text.title !== sent.title &&
    sharedWords(text.title, earlier.title) >= 0.5;
  const title = isNewHeadline ? text.title : earlier.title;
  return { title, lead, body, media, category, tags, flash, fields, usageNote, summary, embargo };
}

/** What comes with a kill may be its reason, which must not become the story if a person puts that back. */
function isRetold(text: string, earlier: string): boolean {
  return text.length >= earlier.length * SAME_STORY_FROM && sharedWords(text, earlier) >= SAME_STORY_FROM;
}

function headlineFrom(text: string): string {
  const [sentence = ''] = cleanLine(text.slice(0, 2 * LONGEST_MADE_HEADLINE)).split(
    /(?<=\p{L})[.!?](?:\s|$)/u,
    1,
  );
  return shorten(sentence, LONGEST_MADE_HEADLINE);
}

/** For a version that gives no embargo in a field. One in words lasts until a version without it is plainly later. */
function withOwnEmbargo(story: Story, before?: Story): Story {
  const text = story.notice?.embargo;
  if (text) return { ...story, embargo: { kind: 'unreadable', text }, isEmbargoInWords: true };
  if (!before?.isEmbargoInWords || before.no !== story.no) return story;
  const stays = bringsNoStory(story.notice) || !isPlainlyLater(story, before);
  return stays ? { ...story, embargo: before.embargo, isEmbargoInWords: true } : story;
}

/** The story's own versions never told of an embargo that came under another number, so their silence cannot end it. */
function withEmbargoFromApart(store: Store, story: Story): Story {
  const notice = store.storyNotices
    .of(story.no)
    .findLast(({ kind, isSettled }) => kind === 'embargo' && !isSettled);
  return notice && story.embargo.kind === 'none' ? underEmbargo(story, notice.words) : story;
}

export function underEmbargo(story: Story, words: string): Story {
  return {
    ...story,
    embargo: { kind: 'unreadable', text: shorten(words, LONGEST_EMBARGO) },
    isEmbargoInWords: true,
  };
}

/** YHA's version numbers prove the order. A wire's copy needs a higher number or time of the sender's. */
function isPlainlyLater({ revision, origin }: Story, before: Story): boolean {
  if (!revision) return true;
  const exceeds = <Mark>(mark?: Mark | null, earlier?: Mark | null) =>
    mark != null && earlier != null && mark > earlier;
  return (
    exceeds(revision.version, before.revision?.version) ||
    exceeds(revision.updatedAt, before.revision?.updatedAt) ||
    exceeds(origin?.publishedAt, before.origin?.publishedAt)
  );
}
