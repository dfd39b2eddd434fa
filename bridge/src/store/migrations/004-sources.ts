export default `
ALTER TABLE stories ADD COLUMN source TEXT NOT NULL DEFAULT 'yha';

-- Each source's work is taken in turn, so that one source's backlog is not another's.
ALTER TABLE jobs ADD COLUMN source TEXT NOT NULL DEFAULT 'yha';
UPDATE jobs SET source = 'woocommerce' WHERE lane = 'shop';
DROP INDEX jobs_waiting;
CREATE INDEX jobs_waiting ON jobs (lane, source, priority, id, due_at, queued_at) WHERE failed = 0;
CREATE INDEX deliveries_unread_by_source ON deliveries (source, id) WHERE state = 'unread';

-- A wire that has left the sources file keeps its row, so that its stories keep its name.
CREATE TABLE wires (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  transport TEXT NOT NULL,
  quiet_minutes INTEGER,
  position INTEGER,
  listed_at INTEGER NOT NULL,
  health TEXT NOT NULL DEFAULT '{}',
  -- How far its transport has read. It is null until the first reading is complete.
  progress TEXT
) STRICT;

-- The files of a watched folder that have been read, with their size and time when they were.
CREATE TABLE wire_files (
  wire TEXT NOT NULL,
  name TEXT NOT NULL,
  stamp TEXT NOT NULL,
  PRIMARY KEY (wire, name)
) STRICT, WITHOUT ROWID;
`;
