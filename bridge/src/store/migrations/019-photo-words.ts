export default `
-- The words of a story's photos get a column of their own. This index keeps no text from which it could be copied, so
-- the bridge fills it again in the background, the newest stories first.
DROP TABLE story_text;
CREATE VIRTUAL TABLE story_text USING fts5(text, photos, content = '', contentless_delete = 1, prefix = '3');
UPDATE stories SET indexed = 0 WHERE text_id IS NOT NULL;
`;
