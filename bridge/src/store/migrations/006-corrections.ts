export default `
-- A usage note came for a story that was already public or scheduled.
ALTER TABLE stories ADD COLUMN note_added INTEGER NOT NULL DEFAULT 0;

-- The settings that shaped the post's text when it was made. A later change applies to later stories.
ALTER TABLE stories ADD COLUMN presentation TEXT;
UPDATE stories SET presentation = json_object(
  'lead', ifnull((SELECT value ->> '$' FROM settings WHERE key = 'lead'), 'excerpt'),
  'creditLine', ifnull((SELECT value ->> '$' FROM settings WHERE key = 'creditLine'), 'Kaynak: Yazar Haber Ajansı (YHA)')
) WHERE had_post;
`;
