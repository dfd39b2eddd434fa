import { clock } from '../model/clock.ts';
import { doubtsBesideEmbargo } from '../model/doubts.ts';
import { MAX_ATTEMPTS, type Pointer, STORY_JOB_KINDS } from '../model/job.ts';
import type { AdoptedPost, Creation } from '../model/post.ts';
import type { Presentation } from '../model/settings.ts';
import type { Attention, DeskPick, ImportMode, StoryRecord } from '../model/story-record.ts';
import type { Story } from '../model/story.ts';
import { type Database, toJson } from './database.ts';
import { type StoryRow, toStoryRecord } from './story-row.ts';

/** One row for each story that the bridge has heard of. */
export class Stories {
  constructor(private readonly db: Database) {}

  find(no: string): StoryRecord | undefined {
    const row = this.db.get<StoryRow>('SELECT * FROM stories WHERE no = ?', no);
    return row && toStoryRecord(row);
  }

  setSource(no: string, source: string): void {
    this.db.run('UPDATE stories SET source = @source WHERE no = @no AND source != @source', { no, source });
  }

  findOrAdd(no: string): StoryRecord {
    const known = this.find(no);
    if (known) return known;
    const now = clock.now();
    this.db.run('INSERT INTO stories (no, first_seen_at, updated_at) VALUES (?, ?, ?)', no, now, now);
    return this.findOrAdd(no);
  }

  /** In the byte order of `no`, as the plugin pages its ledger. With no `last`, to the end. */
  between(after: string, last: string | null, limit: number): StoryRecord[] {
    return this.db
      .all<StoryRow>(
        'SELECT * FROM stories WHERE no > @after AND (@last IS NULL OR no <= @last) ORDER BY no LIMIT @limit',
        { after, last, limit },
      )
      .map(toStoryRecord);
  }

  showNewestVersion(story: Story, updatedAt = clock.now()): void {
    const { no, version, title, category, usageNote } = story;
    this.db.run(
      `UPDATE stories SET version = @version, updated_at = @updatedAt, title = @title, category = @category,
         flash = @flash, usage_note = @usageNote, left_off = @leftOff, doubt = @doubt, acknowledged = 0, indexed = 0,
         embargo = iif(post_id IS NULL, @embargo, embargo),
         note_added = @usageNote IS NOT NULL
           AND (note_added OR (state IN ('published', 'scheduled') AND usage_note IS NOT @usageNote))
       WHERE no = @no`,
      {
        ...{ no, version, updatedAt, title, category, usageNote },
        flash: Number(story.flash),
        leftOff: story.leftOff.tags + story.leftOff.media,
        embargo: JSON.stringify(story.embargo),
        doubt: toJson(doubtsBesideEmbargo(story)[0]),
      },
    );
  }

  setPointer(no: string, pointer: Pointer): void {
    const sql = 'UPDATE stories SET pointer = ?, updated_at = ?, acknowledged = 0 WHERE no = ?';
    this.db.run(sql, JSON.stringify(pointer), clock.now(), no);
  }

  /** A replay or an import does not make a notice a story. Only `endNotice` or a later version does. */
  setImportMode(no: string, mode: ImportMode): void {
    const sql = `UPDATE stories SET import_mode = @mode
                 WHERE no = @no AND NOT (import_mode = 'notice' AND @mode = 'requested')`;
    this.db.run(sql, { mode, no });
  }

  /** A person says that the notice is a story after all. */
  endNotice(no: string): void {
    this.db.run("UPDATE stories SET import_mode = 'archive' WHERE no = ? AND import_mode = 'notice'", no);
  }

  setPick(no: string, pick: DeskPick): void {
    this.db.run('UPDATE stories SET pick = ? WHERE no = ?', toJson(pick), no);
  }

  /** Takes a few stories off the desk that nobody has picked since `before`, and returns how many. */
  passOverUnpicked(before: number): number {
    return this.db.run(
      `UPDATE stories SET import_mode = 'expired' WHERE id IN (
         SELECT id FROM stories INDEXED BY stories_by_state
         WHERE state = 'desk' AND import_mode = 'desk'
           AND updated_at < @before AND ifnull(unixepoch(embargo ->> 'at'), 0) * 1000 < @before
         LIMIT 200)`,
      { before },
    ).changes;
  }

  setCreation(no: string, creation: Creation | null): void {
    this.db.run('UPDATE stories SET creation = ? WHERE no = ?', toJson(creation), no);
  }

  setPresentation(no: string, presentation: Presentation | null): void {
    this.db.run('UPDATE stories SET presentation = ? WHERE no = ?', toJson(presentation), no);
  }

  setAdopted(no: string, post: AdoptedPost): void {
    this.db.run('UPDATE stories SET adopted = ? WHERE no = ?', JSON.stringify(post), no);
  }

  /** Marks the story as seen, which lowers the flags that no other action clears until something new happens to it. */
  acknowledge(no: string): void {
    this.db.run('UPDATE stories SET acknowledged = 1, doubt = NULL, note_added = 0 WHERE no = ?', no);
  }

  /** A story's failure is that of one of its jobs, or of an unreadable delivery that nothing has superseded. */
  refreshFailure(no: string): void {
    const job = this.db.get<{ failure: string }>(
      `SELECT failure FROM jobs
       WHERE key = ? AND kind IN (SELECT value FROM json_each(?)) AND (failed OR attempts >= ${MAX_ATTEMPTS})`,
      no,
      JSON.stringify(STORY_JOB_KINDS),
    );
    const delivery = this.db.get<{ failure: string; version: number }>(
      `SELECT deliveries.failure, deliveries.version FROM deliveries JOIN stories ON no = subject_key
       WHERE subject_key = ? AND subject_type = 'story' AND deliveries.failure IS NOT NULL AND NOT trial
         AND deliveries.version > stories.version
       ORDER BY deliveries.version DESC LIMIT 1`,
      no,
    );
    this.db.run(
      `UPDATE stories SET failure = @failure, unreadable_version = @unreadable,
         acknowledged = acknowledged AND @failure IS NULL
       WHERE no = @no AND (failure IS NOT @failure OR unreadable_version != @unreadable)`,
      { no, failure: (job ?? delivery)?.failure ?? null, unreadable: delivery?.version ?? 0 },
    );
  }

  /** Scheduled posts whose date has come, that have every version known to exist and no release under way. */
  dueForRelease(now: number): string[] {
    return this.#numbers(
      `SELECT no FROM stories INDEXED BY stories_scheduled
       WHERE post_status = 'future' AND post_date <= ? AND NOT cancelled AND ledger_version >= announced_version
         AND doubt IS NULL AND flags ->> 'source_stopped' IS NULL AND flags ->> 'legal_warning' IS NULL
         AND NOT EXISTS (SELECT 1 FROM jobs WHERE key = no AND kind = 'release')`,
      now,
    );
  }

  /** Posts whose embargo has ended, or one of whose meta values has expired. */
  dueForRewrite(now: number): string[] {
    return this.#numbers(
      `SELECT no FROM stories WHERE rewrite_at <= @now
       UNION ALL SELECT no FROM stories INDEXED BY stories_with_expiring_meta
       WHERE meta_minutes IS NOT NULL AND post_date + meta_minutes * 60000 <= @now AND state != 'removed'`,
      { now },
    );
  }

  /** Clears the times at which a rewrite is due. The write that follows sets them again. */
  clearRewrite(no: string): void {
    this.db.run('UPDATE stories SET rewrite_at = NULL, meta_minutes = NULL WHERE no = ?', no);
  }

  /** Raises or lowers a reason for attention whose rule in `story-rules.ts` is `flagged`. Returns whether that changed it. */
  setFlag(no: string, reason: Attention, isRaised: boolean): boolean {
    const { changes } = this.db.run(
      `UPDATE stories SET flags = json_patch(flags, @patch), acknowledged = acknowledged AND NOT @raised
       WHERE no = @no AND ifnull(flags ->> @reason, 0) != @raised`,
      { no, reason, raised: Number(isRaised), patch: JSON.stringify({ [reason]: isRaised || null }) },
    );
    return changes > 0;
  }

  setMetaExpiry(no: string, minutes: number | null): void {
    const sql = 'UPDATE stories SET meta_minutes = @minutes WHERE no = @no AND meta_minutes IS NOT @minutes';
    this.db.run(sql, { no, minutes });
  }

  #numbers(sql: string, ...parameters: unknown[]): string[] {
    return this.db.all<{ no: string }>(sql, ...parameters).map(({ no }) => no);
  }
}
