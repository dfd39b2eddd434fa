/** Decides which flags a post should have. The result follows from the post and the store, whatever came first. */
import { clock } from '../model/clock.ts';
import { hashOf } from '../model/hash.ts';
import { mayBeQuoted } from '../model/secrecy.ts';
import type { StoryRecord } from '../model/story-record.ts';
import { shorten } from '../model/text.ts';
import type { CarrierFlag, SavedPost } from '../protocol/link.ts';
import type { Carrier } from '../store/carriers.ts';
import type { Store } from '../store/store.ts';
import type { Lookups } from './lookups.ts';
import { Originals } from './matching.ts';
import { type Found, type OwnContent, passagesIn } from './passages.ts';
import { paragraphsOf } from './post-text.ts';
import { printsOf, type Sentence, sentencesOf } from './sentences.ts';
import { banOn, type Wording } from './story-wording.ts';

const MOST_PASSAGES = 200;
const LONGEST_QUOTE = 3000;

export interface Judgement {
  carriers: Carrier[];
  flags: CarrierFlag[];
}

/** It lets other work run between one story and the next. */
export async function judge(lookups: Lookups, post: SavedPost): Promise<Judgement> {
  const { store } = lookups;
  const content = ownContentOf(lookups, post);
  const marks = content.paragraphs.flatMap(({ mark }) => mark ?? []);
  const prints = printsOf(
    content.paragraphs.flatMap(({ sentences }) => sentences),
    content.photos.map(({ id }) => id),
    marks.map(({ no }) => no),
  );
  // They are stored at once, so that a story which changes during the judging finds the post.
  store.db.repeatable(() => store.prints.setForPost(post.id, prints.kept, content.savedAt));
  const known = store.carriers.ofPost(post.id);
  const candidates = [
    ...[...marks, ...known].map(({ no }) => no),
    ...post.translates,
    ...store.prints.storiesWith(prints.all),
  ];

  const judgement: Judgement = { carriers: [], flags: [] };
  for (const no of new Set(candidates.map((one) => store.joinings.storyOf(one)))) {
    await new Promise(setImmediate);
    const record = no === post.no ? undefined : store.stories.find(no);
    if (!record) continue;
    const wordings = lookups.wordingsOf(record);
    const found = passagesIn(lookups, content, record, wordings);
    if (found.length === 0) continue;

    const recorded = [...marks, ...known].filter((one) => one.no === no).map(({ version }) => version);
    const version = versionTaken(recorded, found, wordings, content.savedAt);
    const flag = flagFor(store, record, found, wordings, version);
    const passages = flag?.passages.filter(({ id }) => !post.seen.includes(id)).slice(0, MOST_PASSAGES) ?? [];
    if (flag && passages.length > 0) judgement.flags.push({ ...flag, passages });
    judgement.carriers.push({ postId: post.id, no, ownNo: post.no, version, flagged: passages.length > 0 });
  }
  return judgement;
}

function ownContentOf(lookups: Lookups, { no, ageMs, texts, photos, translates }: SavedPost): OwnContent {
  const record = no === null ? undefined : lookups.store.stories.find(no);
  const wordings = record ? lookups.wordingsOf(record) : [];
  const agencys = new Originals(wordings.flatMap(({ sentences }) => sentences));
  return {
    savedAt: Math.round(clock.now() - ageMs),
    paragraphs: texts.flatMap(paragraphsOf).map(({ text, mark }) => ({
      text,
      mark,
      sentences: sentencesOf(text).filter((sentence) => !agencys.match(sentence)),
    })),
    photos: photos.filter(({ id }) => !wordings.some(({ assetIds }) => assetIds.includes(id))),
    translates,
  };
}

/**
 * The newest version that the post's writer is known to have read: by a record, or else the one that stood when the
 * post was saved. Words that came with a later version show that they have read that one.
 */
function versionTaken(recorded: number[], found: Found[], wordings: Wording[], savedAt: number): number {
  const standing = wordings.find(({ receivedAt }) => receivedAt <= savedAt)?.version ?? 0;
  const firstWith = found.map(({ versions }) => versions?.first ?? 0);
  return Math.max(...(recorded.length > 0 ? recorded : [standing]), ...new Set(firstWith));
}

function flagFor(
  store: Store,
  record: StoryRecord,
  found: Found[],
  wordings: Wording[],
  takenVersion: number,
): CarrierFlag | null {
  const { no } = record;
  const isOutdated = ({ versions }: Found) => versions !== null && versions.last < record.version;
  const since = found.reduce((least, { versions }) => Math.min(least, versions?.last ?? least), takenVersion);
  const before = wordings.find(({ version }) => version <= since);
  const was = before?.sentences ?? [];
  const now = wordings[0]?.sentences ?? [];
  const change = { was: lacking(was, now), now: lacking(now, was) };
  const isReworded = since < record.version && (change.was + change.now !== '' || found.some(isOutdated));
  const notices = correctionsInWords(store, no, wordings, before?.receivedAt ?? 0);

  const ban = banOn(store, record);
  if (!ban && !isReworded && notices.length === 0) return null;
  const reason = ban ?? 'corrected';
  const occasion = {
    cancelled: store.cancellations.of(no).length,
    withheld: record.version,
    embargoed: record.version,
    corrected: [...new Set(now.map(({ key }) => key)), ...notices].sort().join('\n'),
  }[reason];
  const occasionId = hashOf(`${no}\n${reason}\n${occasion}`);
  const isQuotable = !ban && mayBeQuoted(record) && wasRead(store, no, found);
  return {
    no,
    source: store.sources.named(record.source),
    title: isQuotable ? record.title : null,
    reason,
    passages: found
      .map((passage) => ({
        id: hashOf(`${occasionId}\n${passage.key}`),
        kind: passage.kind,
        text: shorten(passage.text, LONGEST_QUOTE),
        isOutdated: !ban && isOutdated(passage),
      }))
      .sort((one, other) => Number(other.isOutdated) - Number(one.isOutdated)),
    // The agency may never have released the words that it took out.
    change: isQuotable && !before?.isSecret ? change : null,
  };
}

/** Anyone who may write a post can type a block's mark, so a mark alone does not entitle them to the story's words. */
function wasRead(store: Store, no: string, found: Found[]): boolean {
  const wasTaken = (one: string) => store.history.of(one).some(({ action }) => action === 'taken_for_post');
  return found.some(({ versions }) => versions !== null) || store.joinings.numbersOf(no).some(wasTaken);
}

/** The ids of the corrections since that time which brought the story no text, so that its words do not show them. */
function correctionsInWords(store: Store, no: string, wordings: Wording[], since: number): string[] {
  return store.storyNotices
    .of(no)
    .filter(({ kind, at }) => kind === 'correction' && at >= since)
    .map(({ id }) => id)
    .filter((id) => !wordings.some(({ answers }) => answers === id));
}

/** The sentences that the other list does not have. */
function lacking(sentences: Sentence[], others: Sentence[]): string {
  const keys = new Set(others.map(({ key }) => key));
  const texts = sentences.filter(({ key }) => !keys.has(key)).map(({ text }) => text);
  return shorten([...new Set(texts)].join('\n'), LONGEST_QUOTE);
}
