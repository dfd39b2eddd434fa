export default `
-- The delivery that a version was read from. Reading that one again replaces the version; no other does.
ALTER TABLE story_versions ADD COLUMN delivery_id INTEGER;
UPDATE story_versions SET delivery_id = (
  SELECT min(id) FROM deliveries
  WHERE subject_key = story_versions.no AND subject_type = 'story' AND version = story_versions.version
    AND sample AND NOT trial AND failure IS NULL
) WHERE no IN (SELECT subject_key FROM deliveries);

-- Why the newest version's reading looks wrong, until a person has decided.
ALTER TABLE stories ADD COLUMN doubt TEXT;

-- The body held something that a reader would have seen, and that the post cannot show.
ALTER TABLE stories ADD COLUMN content_removed INTEGER NOT NULL DEFAULT 0;

-- When the next of a rule's meta values expires, in minutes after the post's date.
ALTER TABLE stories ADD COLUMN meta_minutes INTEGER;
CREATE INDEX stories_with_expiring_meta ON stories (post_date + meta_minutes * 60000)
  WHERE meta_minutes IS NOT NULL;
`;
