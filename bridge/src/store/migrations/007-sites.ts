export default `
CREATE TABLE page_checks (
  no TEXT PRIMARY KEY,
  address TEXT NOT NULL,
  changed_at INTEGER NOT NULL,
  due_at INTEGER NOT NULL,
  tries INTEGER NOT NULL DEFAULT 0,
  -- The cache's headers, once its copy has outlived a second purge.
  stale_headers TEXT
) STRICT;
CREATE INDEX page_checks_due ON page_checks (due_at);
`;
