/** Puts the rules of `story-rules.ts` into a database, as virtual columns and indexes. They hold no data of their own. */
import type { Connection } from './sqlite.ts';
import { RULE_COLUMNS, RULE_INDEXES } from './story-rules.ts';

const COLUMNS = Object.entries(RULE_COLUMNS).map(([name, rule]) => `${name} TEXT AS (${rule}) VIRTUAL`);
const INDEXES = Object.entries(RULE_INDEXES).map(([name, on]) => `CREATE INDEX ${name} ON stories ${on}`);

export function hasCurrentRules(connection: Connection): boolean {
  const sql = "SELECT sql FROM sqlite_schema WHERE tbl_name = 'stories'";
  const schema = connection.prepare(sql).pluck().all().join('\n');
  return [...COLUMNS, ...INDEXES].every((definition) => schema.includes(definition));
}

export function removeRules(connection: Connection): void {
  for (const name of Object.keys(RULE_INDEXES)) connection.exec(`DROP INDEX IF EXISTS ${name}`);
  const present = connection.prepare("SELECT name FROM pragma_table_xinfo('stories')").pluck().all();
  for (const name of Object.keys(RULE_COLUMNS)) {
    if (present.includes(name)) connection.exec(`ALTER TABLE stories DROP COLUMN ${name}`);
  }
}

export function addRules(connection: Connection): void {
  for (const column of COLUMNS) connection.exec(`ALTER TABLE stories ADD COLUMN ${column}`);
  for (const index of INDEXES) connection.exec(index);
}
