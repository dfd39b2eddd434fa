export default `
CREATE TABLE assets (
  id TEXT PRIMARY KEY,
  snapshot TEXT,
  withdrawn INTEGER NOT NULL DEFAULT 0,
  alone_version INTEGER NOT NULL DEFAULT 0,
  file_version INTEGER NOT NULL DEFAULT 0,
  on_site TEXT,
  failure TEXT,
  failing_since INTEGER,
  revisit_at INTEGER
) STRICT;
CREATE INDEX assets_to_revisit ON assets (revisit_at) WHERE revisit_at IS NOT NULL;

-- A row stays when a correction drops the asset, since a cancellation still takes that asset along.
CREATE TABLE story_assets (
  no TEXT NOT NULL,
  asset_id TEXT NOT NULL,
  story_version INTEGER NOT NULL,
  is_current INTEGER NOT NULL,
  listed_at INTEGER NOT NULL,
  PRIMARY KEY (no, asset_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX story_assets_by_asset ON story_assets (asset_id, listed_at);
`;
