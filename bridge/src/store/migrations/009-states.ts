/** The two columns become virtual, since SQLite cannot add a stored one. The indexes hold their values. */
export default `
DROP INDEX stories_by_time;
DROP INDEX stories_needing_attention;
DROP INDEX stories_by_state;
ALTER TABLE stories DROP COLUMN attention;
ALTER TABLE stories DROP COLUMN state;
ALTER TABLE stories ADD COLUMN state TEXT AS (CASE
  WHEN cancelled THEN 'cancelled'
  WHEN post_status IN ('trash', 'deleted') THEN 'removed'
  WHEN post_status = 'publish' THEN 'published'
  WHEN post_status = 'future' THEN 'scheduled'
  WHEN post_status IN ('pending', 'private') THEN post_status
  WHEN post_status IS NOT NULL THEN 'draft'
  WHEN failure IS NOT NULL THEN 'failed'
  WHEN import_mode IN ('skipped', 'passed') THEN 'skipped'
  WHEN import_mode = 'archive' THEN 'archived'
  WHEN import_mode = 'desk' THEN 'desk'
  ELSE 'queued'
END) VIRTUAL;
ALTER TABLE stories ADD COLUMN attention TEXT AS (CASE
  WHEN failure IS NOT NULL AND NOT acknowledged THEN 'failed'
  WHEN cancelled THEN
    CASE WHEN announced_version > cancelled_version AND NOT acknowledged THEN 'newer_than_cancellation' END
  WHEN post_status IS NULL OR post_status IN ('trash', 'deleted') THEN NULL
  WHEN held THEN 'held'
  WHEN stale_figure THEN 'stale_figure'
  WHEN embargo ->> 'kind' = 'unreadable' THEN 'unreadable_embargo'
  WHEN doubt IS NOT NULL THEN 'doubtful_reading'
  WHEN note_added THEN 'usage_note_added'
  WHEN acknowledged THEN NULL
  WHEN media_failed THEN 'media_failed'
  WHEN content_removed THEN 'content_removed'
  WHEN left_off THEN 'left_off'
END) VIRTUAL;
-- These two hold every column that the desk filters by, so a filter that matches little reads no rows.
CREATE INDEX stories_by_time ON stories (updated_at, state, category, flash, source, city, lead_photo, attention);
CREATE INDEX stories_by_text ON stories (text_id, updated_at, state, category, flash, source, city, lead_photo, attention);
CREATE INDEX stories_by_state ON stories (state, updated_at);
CREATE INDEX stories_needing_attention ON stories (updated_at) WHERE attention IS NOT NULL;
`;
