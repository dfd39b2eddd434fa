export default `
-- Near-copies share an event, which is the id of the first of them. A story that has no copy has none.
ALTER TABLE stories ADD COLUMN event INTEGER;
UPDATE stories SET event = min(id, (
  SELECT min(copy.id) FROM copies JOIN stories AS copy ON copy.no = copies.other WHERE copies.no = stories.no))
WHERE no IN (SELECT no FROM copies);
CREATE INDEX stories_by_event ON stories (event) WHERE event IS NOT NULL;
WITH RECURSIVE member (id, first) AS (
  SELECT id, id FROM stories WHERE event = id
  UNION ALL
  SELECT stories.id, first FROM member JOIN stories ON stories.event = member.id AND stories.id != member.id)
UPDATE stories SET event = first FROM member WHERE member.id = stories.id;
DROP TABLE copies;
-- This story came when no other of its event was waiting, so on the desk the event stands where it does.
ALTER TABLE stories ADD COLUMN reopens_event INTEGER NOT NULL DEFAULT 0;
CREATE INDEX stories_reopening ON stories (event) WHERE reopens_event;
CREATE INDEX stories_by_claim ON stories (event, CASE
  WHEN post_status IN ('publish', 'future') THEN 0
  WHEN cancelled THEN 1
  WHEN post_status NOT IN ('trash', 'deleted') OR (NOT had_post AND ifnull(creation, pick) IS NOT NULL) THEN 2
  WHEN had_post THEN 3
  ELSE 4
END) WHERE event IS NOT NULL;

-- A recent text in the form in which it is compared, and the keys by which it is found.
CREATE TABLE wordings (story INTEGER PRIMARY KEY, at INTEGER NOT NULL, facts TEXT NOT NULL, runs BLOB NOT NULL) STRICT;
CREATE INDEX wordings_by_time ON wordings (at);
DROP TABLE sketches;
CREATE TABLE sketches (
  hash INTEGER NOT NULL,
  at INTEGER NOT NULL,
  story INTEGER NOT NULL REFERENCES wordings ON DELETE CASCADE,
  PRIMARY KEY (hash, at, story)
) STRICT, WITHOUT ROWID;
CREATE INDEX sketches_by_story ON sketches (story);

-- What a row of the list shows of the version that is indexed. It is pruned with that version.
CREATE TABLE glances (
  version_id INTEGER PRIMARY KEY REFERENCES story_versions ON DELETE CASCADE,
  opening TEXT NOT NULL,
  photos INTEGER NOT NULL,
  videos INTEGER NOT NULL,
  -- When the version's own embargo ends. Null when nobody knows.
  free_at INTEGER
) STRICT;
-- The bridge fills these three tables in the background, for what waits and for the last two weeks.
UPDATE stories SET indexed = 0
WHERE import_mode = 'desk' OR updated_at > (SELECT max(updated_at) FROM stories) - 14 * 86400000;

UPDATE stories SET import_mode = 'expired' WHERE import_mode = 'passed' AND 'passed_over' IS NOT (
  SELECT action FROM history WHERE history.no = stories.no AND action IN ('passed_over', 'left_on_desk')
  ORDER BY id DESC LIMIT 1);
`;
