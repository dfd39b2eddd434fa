export default `
ALTER TABLE stories ADD COLUMN pick TEXT;
ALTER TABLE stories ADD COLUMN city TEXT;
ALTER TABLE stories ADD COLUMN lead_photo TEXT;
-- The post's headline, where an editor has written another.
ALTER TABLE stories ADD COLUMN own_title TEXT;

-- The bridge fills the new index in the background. Its rowid is the id of the story's newest version, so it is in
-- the order of arrival, and a search can stop at the end of a page. The text is already folded by searchKey().
DROP TABLE story_search;
CREATE VIRTUAL TABLE story_text USING fts5(text, content = '', contentless_delete = 1, prefix = '3');
ALTER TABLE stories ADD COLUMN text_id INTEGER;
ALTER TABLE stories ADD COLUMN indexed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX stories_to_index ON stories (updated_at) WHERE NOT indexed AND version > 0;
CREATE TRIGGER pruned_text AFTER DELETE ON story_versions BEGIN
  DELETE FROM story_text WHERE rowid = old.id;
  UPDATE stories SET text_id = NULL WHERE text_id = old.id;
END;

-- Every spelling of a category or a city, for the desk's filters.
CREATE TABLE story_names (kind TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (kind, name)) STRICT, WITHOUT ROWID;
INSERT INTO story_names SELECT DISTINCT 'category', category FROM stories WHERE category IS NOT NULL;

CREATE TABLE sketches (hash INTEGER NOT NULL, no TEXT NOT NULL, at INTEGER NOT NULL, PRIMARY KEY (hash, no))
  STRICT, WITHOUT ROWID;
CREATE INDEX sketches_by_story ON sketches (no);
-- Each pair stands here both ways round.
CREATE TABLE copies (no TEXT NOT NULL, other TEXT NOT NULL, PRIMARY KEY (no, other)) STRICT, WITHOUT ROWID;

-- When it came alone and was left on the desk.
ALTER TABLE assets ADD COLUMN on_desk_since INTEGER;
CREATE INDEX assets_on_desk ON assets (on_desk_since) WHERE on_desk_since IS NOT NULL;
CREATE TABLE kept_files (
  asset_id TEXT PRIMARY KEY,
  version INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  kept_at INTEGER NOT NULL
) STRICT;

CREATE TABLE saved_searches (
  id INTEGER PRIMARY KEY,
  user_id INTEGER NOT NULL,
  name TEXT NOT NULL,
  filter TEXT NOT NULL,
  notifies INTEGER NOT NULL,
  seen_text_id INTEGER NOT NULL,
  UNIQUE (user_id, name)
) STRICT;

CREATE TABLE notices (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  no TEXT NOT NULL,
  -- What makes it another event of the same kind about the same story.
  occasion TEXT NOT NULL,
  at INTEGER NOT NULL,
  user_id INTEGER,
  search TEXT,
  UNIQUE (no, kind, occasion)
) STRICT;

CREATE INDEX deliveries_by_typed_subject ON deliveries (subject_key COLLATE NOCASE) WHERE subject_key IS NOT NULL;
`;
