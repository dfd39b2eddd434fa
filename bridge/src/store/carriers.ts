import type { Database } from './database.ts';

/** A post that carries the words or photos of a story other than its own. */
export interface Carrier {
  postId: number;
  no: string;
  /** The story whose post it is. Null for the paper's own. */
  ownNo: string | null;
  /** The version that the words were taken from. */
  version: number;
  flagged: boolean;
}

/** Which posts carry which stories, and the photos that editors have taken for them. */
export class Carriers {
  constructor(private readonly db: Database) {}

  ofPost(postId: number): Carrier[] {
    return this.#select('post_id = ?', postId);
  }

  ofStory(no: string): Carrier[] {
    return this.#select('no = ?', no);
  }

  /** Those that carry the story, and its own post where that carries another. */
  flaggedAround(no: string): Carrier[] {
    return [...this.#select('no = ? AND flagged', no), ...this.#select('own_no = ? AND flagged', no)];
  }

  allFlagged(): Carrier[] {
    return this.#select('flagged');
  }

  replace(postId: number, carriers: Carrier[]): void {
    this.db.run('DELETE FROM carriers WHERE post_id = ?', postId);
    for (const { no, ownNo, version, flagged } of carriers) {
      const sql = 'INSERT INTO carriers (post_id, no, own_no, version, flagged) VALUES (?, ?, ?, ?, ?)';
      this.db.run(sql, postId, no, ownNo, version, Number(flagged));
    }
  }

  /** Returns false when it had been taken from that story before. */
  takePhoto(assetId: string, no: string): boolean {
    return this.db.run('INSERT OR IGNORE INTO taken_photos VALUES (?, ?)', assetId, no).changes > 0;
  }

  dropPhoto(assetId: string, no: string): void {
    this.db.run('DELETE FROM taken_photos WHERE asset_id = ? AND no = ?', assetId, no);
  }

  /** Every photo that is taken is listed too, and the listings are indexed by story. */
  hasTakenPhotos(no: string): boolean {
    const sql = 'SELECT 1 FROM story_assets JOIN taken_photos USING (asset_id, no) WHERE no = ?';
    return this.db.get(sql, no) !== undefined;
  }

  /** Whether it was taken from a story that is not cancelled. */
  wantsPhoto(assetId: string): boolean {
    const sql = 'SELECT 1 FROM taken_photos JOIN stories USING (no) WHERE asset_id = ? AND NOT cancelled';
    return this.db.get(sql, assetId) !== undefined;
  }

  #select(condition: string, ...parameters: unknown[]): Carrier[] {
    const sql = `SELECT post_id AS postId, no, own_no AS ownNo, version, flagged FROM carriers WHERE ${condition}`;
    return this.db.all<Carrier>(sql, ...parameters).map((row) => ({ ...row, flagged: Boolean(row.flagged) }));
  }
}
