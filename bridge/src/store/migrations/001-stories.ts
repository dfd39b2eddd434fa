/** Times are Unix milliseconds. */
export default `
CREATE TABLE deliveries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  source TEXT NOT NULL,
  webhook_id TEXT,
  received_at INTEGER NOT NULL,
  context TEXT,
  repeats INTEGER NOT NULL DEFAULT 0,
  state TEXT NOT NULL DEFAULT 'unread',
  type TEXT NOT NULL DEFAULT '',
  purpose TEXT NOT NULL DEFAULT 'unknown',
  trial INTEGER NOT NULL DEFAULT 0,
  sample INTEGER NOT NULL DEFAULT 0,
  subject_type TEXT,
  subject_key TEXT,
  version INTEGER,
  failure TEXT
) STRICT;
CREATE UNIQUE INDEX deliveries_by_webhook_id ON deliveries (webhook_id) WHERE webhook_id IS NOT NULL;
CREATE INDEX deliveries_unread ON deliveries (id) WHERE state = 'unread';
CREATE INDEX deliveries_failed ON deliveries (id) WHERE state = 'failed';
CREATE INDEX deliveries_of_set_up ON deliveries (id) WHERE trial OR purpose IN ('ping', 'audit');
CREATE INDEX deliveries_by_source ON deliveries (source);
CREATE INDEX deliveries_by_subject ON deliveries (subject_key) WHERE subject_key IS NOT NULL;

-- Apart from its delivery, so that marking one as read does not rewrite the bytes.
CREATE TABLE delivery_bodies (
  id INTEGER PRIMARY KEY REFERENCES deliveries ON DELETE CASCADE,
  body BLOB NOT NULL
) STRICT;

CREATE TABLE recent_refusals (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  source TEXT NOT NULL,
  reason TEXT NOT NULL,
  webhook_id TEXT
) STRICT;

CREATE TABLE refusal_counts (
  minute INTEGER NOT NULL,
  source TEXT NOT NULL,
  reason TEXT NOT NULL,
  count INTEGER NOT NULL,
  PRIMARY KEY (minute, source, reason)
) STRICT, WITHOUT ROWID;

CREATE TABLE stories (
  id INTEGER PRIMARY KEY,
  no TEXT NOT NULL UNIQUE,
  first_seen_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 0,
  pointer TEXT,
  unreadable_version INTEGER NOT NULL DEFAULT 0,
  title TEXT NOT NULL DEFAULT '',
  category TEXT,
  flash INTEGER NOT NULL DEFAULT 0,
  usage_note TEXT,
  left_off INTEGER NOT NULL DEFAULT 0,
  embargo TEXT NOT NULL DEFAULT '{"kind":"none"}',
  -- When an embargo ends, the post is written once more for the tags that had to wait.
  rewrite_at INTEGER,
  cancelled INTEGER NOT NULL DEFAULT 0,
  cancelled_version INTEGER,
  import_mode TEXT NOT NULL DEFAULT 'archive',
  creation TEXT,
  had_post INTEGER NOT NULL DEFAULT 0,
  adopted TEXT,

  mirrored_at INTEGER NOT NULL DEFAULT 0,
  ledger_revision INTEGER NOT NULL DEFAULT 0,
  ledger_version INTEGER NOT NULL DEFAULT 0,
  ledger_cancelled INTEGER NOT NULL DEFAULT 0,
  revived_from TEXT NOT NULL DEFAULT '[]',
  post_id INTEGER,
  post_status TEXT,
  post_date INTEGER,
  held INTEGER NOT NULL DEFAULT 0,
  stale_figure INTEGER NOT NULL DEFAULT 0,

  failure TEXT,
  media_failed INTEGER NOT NULL DEFAULT 0,
  acknowledged INTEGER NOT NULL DEFAULT 0,

  announced_version INTEGER AS (max(version, unreadable_version, ifnull(pointer ->> 'version', 0))) STORED,
  state TEXT AS (CASE
    WHEN cancelled THEN 'cancelled'
    WHEN post_status IN ('trash', 'deleted') THEN 'removed'
    WHEN post_status = 'publish' THEN 'published'
    WHEN post_status = 'future' THEN 'scheduled'
    WHEN post_status = 'pending' THEN 'pending'
    WHEN post_status IS NOT NULL THEN 'draft'
    WHEN failure IS NOT NULL THEN 'failed'
    WHEN import_mode = 'skipped' THEN 'skipped'
    WHEN import_mode = 'archive' THEN 'archived'
    ELSE 'queued'
  END) STORED,
  attention TEXT AS (CASE
    WHEN failure IS NOT NULL AND NOT acknowledged THEN 'failed'
    WHEN cancelled THEN
      CASE WHEN announced_version > cancelled_version AND NOT acknowledged THEN 'newer_than_cancellation' END
    WHEN post_status IS NULL OR post_status IN ('trash', 'deleted') THEN NULL
    WHEN held THEN 'held'
    WHEN stale_figure THEN 'stale_figure'
    WHEN embargo ->> 'kind' = 'unreadable' THEN 'unreadable_embargo'
    WHEN acknowledged THEN NULL
    WHEN media_failed THEN 'media_failed'
    WHEN left_off THEN 'left_off'
  END) STORED
) STRICT;
-- It holds every column that the desk filters by, so a filter that matches little reads no rows.
CREATE INDEX stories_by_time ON stories (updated_at, state, category, flash, attention);
CREATE INDEX stories_by_first_seen ON stories (first_seen_at);
CREATE INDEX stories_by_state ON stories (state, updated_at);
CREATE INDEX stories_needing_attention ON stories (updated_at) WHERE attention IS NOT NULL;
CREATE INDEX stories_scheduled ON stories (post_date) WHERE post_status = 'future';
CREATE INDEX stories_to_rewrite ON stories (rewrite_at) WHERE rewrite_at IS NOT NULL;

-- The rowid is the story's id, and the text is already folded by searchKey().
CREATE VIRTUAL TABLE story_search USING fts5(text, content = '', contentless_delete = 1, detail = none);

CREATE TABLE story_versions (
  id INTEGER PRIMARY KEY,
  no TEXT NOT NULL,
  version INTEGER NOT NULL,
  sent_at INTEGER NOT NULL,
  received_at INTEGER NOT NULL,
  snapshot TEXT NOT NULL,
  UNIQUE (no, version)
) STRICT;

CREATE TABLE cancellations (
  no TEXT NOT NULL,
  id TEXT NOT NULL,
  version INTEGER NOT NULL,
  received_at INTEGER NOT NULL,
  PRIMARY KEY (no, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE history (
  id INTEGER PRIMARY KEY,
  no TEXT NOT NULL,
  at INTEGER NOT NULL,
  action TEXT NOT NULL,
  actor TEXT,
  detail TEXT NOT NULL,
  journal_id TEXT
) STRICT;
CREATE INDEX history_by_story ON history (no);
CREATE INDEX history_failures ON history (at) WHERE action IN ('failed', 'media_failed');
CREATE UNIQUE INDEX history_by_journal_id ON history (journal_id) WHERE journal_id IS NOT NULL;

CREATE TABLE jobs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  key TEXT NOT NULL,
  lane TEXT NOT NULL,
  priority INTEGER NOT NULL,
  payload TEXT NOT NULL,
  generation INTEGER NOT NULL DEFAULT 1,
  queued_at INTEGER NOT NULL,
  due_at INTEGER NOT NULL DEFAULT 0,
  attempts INTEGER NOT NULL DEFAULT 0,
  failed INTEGER NOT NULL DEFAULT 0,
  failure TEXT,
  UNIQUE (key, kind)
) STRICT;
CREATE INDEX jobs_waiting ON jobs (lane, priority, id, due_at, queued_at) WHERE failed = 0;
CREATE INDEX jobs_failed ON jobs (id) WHERE failed = 1;

CREATE TABLE unmapped_categories (
  name TEXT PRIMARY KEY,
  last_seen_at INTEGER NOT NULL
) STRICT;

CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
CREATE TABLE facts (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
CREATE TABLE used_nonces (nonce TEXT PRIMARY KEY, used_at INTEGER NOT NULL) STRICT;
`;
