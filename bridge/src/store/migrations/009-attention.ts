/** The column becomes virtual, since SQLite cannot add a stored one. The indexes hold its values. */
export default `
DROP INDEX stories_by_time;
DROP INDEX stories_needing_attention;
ALTER TABLE stories DROP COLUMN attention;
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
-- It holds every column that the desk filters by, so a filter that matches little reads no rows.
CREATE INDEX stories_by_time ON stories (updated_at, state, category, flash, source, attention);
CREATE INDEX stories_needing_attention ON stories (updated_at) WHERE attention IS NOT NULL;
`;
