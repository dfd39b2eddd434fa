import { searchKey } from '../model/casing.ts';
import { namesIn, ownField } from '../model/own-fields.ts';
import { endOf } from '../model/secrecy.ts';
import type { Asset, Embargo, Story } from '../model/story.ts';
import { cleanLine, shorten } from '../model/text.ts';
import type { Database } from './database.ts';
import { StoryFiles } from './story-files.ts';

/** A word that every text has, so that a search can consist of exclusions alone. */
export const EVERY_TEXT = '0q0';
/** A word of every story that has a photo, so that the search for photos reads no other story. */
export const HAS_PHOTO = '0q1';

/** A look-up of a phrase goes no further back, so that it takes no longer in a large archive. */
const RECENT_TEXTS = 20_000;
const LONGEST_OPENING = 240;

/** What the desk searches and filters by. */
export class StoryIndex {
  constructor(private readonly db: Database) {}

  /** The stories whose newest version is not in it yet, newest first. */
  pending(limit: number): string[] {
    const sql = `SELECT no FROM stories INDEXED BY stories_to_index WHERE NOT indexed AND version > 0
                 ORDER BY updated_at DESC LIMIT ?`;
    return this.db.all<{ no: string }>(sql, limit).map(({ no }) => no);
  }

  countPending(limit: number): number {
    return this.db.count(
      `SELECT count(*) AS count FROM (
         SELECT 1 FROM stories INDEXED BY stories_to_index WHERE NOT indexed AND version > 0 LIMIT ?)`,
      limit,
    );
  }

  isPending(no: string): boolean {
    return this.db.get('SELECT 1 FROM stories WHERE no = ? AND NOT indexed', no) !== undefined;
  }

  newestTextId(): number {
    return this.db.count('SELECT max(text_id) AS count FROM stories');
  }

  /** The desk lists a story by its cleaned headline. A post with that same headline has none of its own. */
  setTitle({ no, title }: Story): void {
    const sql = `UPDATE stories SET title = @title, own_title = nullif(own_title, @title)
                 WHERE no = @no AND title != @title`;
    this.db.run(sql, { no, title });
  }

  /** Has the stories that a source has waiting on the desk indexed again. */
  outdateWaiting(source: string): void {
    this.db.run("UPDATE stories SET indexed = 0 WHERE state = 'desk' AND source = ?", source);
  }

  /** The recent stories that have these words in a row. The phrase has only letters, digits and spaces. */
  saying(phrase: string, limit: number): string[] {
    const sql = `SELECT no FROM story_text CROSS JOIN stories INDEXED BY stories_by_text ON text_id = story_text.rowid
                 WHERE story_text MATCH ? AND story_text.rowid > CAST(? AS INTEGER)
                 ORDER BY story_text.rowid DESC LIMIT ?`;
    const after = this.newestTextId() - RECENT_TEXTS;
    return this.db.all<{ no: string }>(sql, `"${phrase}"`, after, limit).map(({ no }) => no);
  }

  /** Returns the text's id. */
  put(story: Story, texts: string[]): number {
    const { db } = this;
    const { no, version, category } = story;
    const id = db.count('SELECT id AS count FROM story_versions WHERE no = ? AND version = ?', no, version);
    const [city = null] = namesIn(ownField(story, 'city'));
    const leadPhoto = new StoryFiles(db).assetsOf(story).find(({ kind }) => kind === 'photo')?.id ?? null;

    db.run('DELETE FROM story_text WHERE rowid = (SELECT text_id FROM stories WHERE no = ?)', no);
    // The word that joins the parts also keeps a searched phrase from matching across two of them.
    const joined = (parts: string[]) => parts.map(searchKey).join(` ${EVERY_TEXT} `);
    const captions = story.media.flatMap(({ title, caption, credit }) => [title, caption, credit]);
    db.run(
      'INSERT INTO story_text (rowid, text, photos) VALUES (CAST(? AS INTEGER), ?, ?)',
      id,
      joined(texts),
      joined(leadPhoto ? [HAS_PHOTO, ...captions] : captions),
    );
    const sql = 'UPDATE stories SET indexed = 1, text_id = ?, city = ?, lead_photo = ? WHERE no = ?';
    db.run(sql, id, city, leadPhoto, no);
    for (const [kind, name] of Object.entries({ category, city })) {
      if (name) db.run('INSERT OR IGNORE INTO story_names (kind, name) VALUES (?, ?)', kind, name);
    }
    return id;
  }

  /** What the list shows of the text that has this id. */
  putGlance(id: number, text: string, media: Asset[], embargo: Embargo): void {
    const opening = shorten(cleanLine(text.slice(0, 2 * LONGEST_OPENING)), LONGEST_OPENING);
    const photos = media.filter(({ kind }) => kind === 'photo').length;
    const freeAt = Number.isFinite(endOf(embargo)) ? endOf(embargo) : null;
    const sql = 'INSERT OR REPLACE INTO glances VALUES (?, ?, ?, ?, ?)';
    this.db.run(sql, id, opening, photos, media.length - photos, freeAt);
  }

  outdate(no: string): void {
    this.db.run('UPDATE stories SET indexed = 0 WHERE no = ?', no);
  }

  remove(no: string): void {
    this.db.run('DELETE FROM story_text WHERE rowid = (SELECT text_id FROM stories WHERE no = ?)', no);
    this.db.run('UPDATE stories SET indexed = 1, text_id = NULL WHERE no = ?', no);
  }

  /** For a story whose versions have been pruned, or whose text kills the bridge. */
  skip(no: string): void {
    this.db.run('UPDATE stories SET indexed = 1 WHERE no = ?', no);
  }
}
