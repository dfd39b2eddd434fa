/** What the bridge needs of SQLite, from each driver that this Node has. */
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasNodeSqlite, NodeSqlite } from '../../../bridge/src/store/node-sqlite.ts';
import { Sqlite } from '../../../bridge/src/store/sqlite.ts';
import { newFolder, removeFolder } from '../../support/folders.ts';

describe.each([...new Set([Sqlite, ...(hasNodeSqlite() ? [NodeSqlite] : [])])])('driver %#', (Driver) => {
  function open() {
    const folder = newFolder('sqlite');
    const connection = new Driver(path.join(folder, 'a.sqlite'));
    onTestFinished(() => (connection.close(), removeFolder(folder)));
    connection.exec('CREATE TABLE notes (value)');
    const add = (value) => connection.prepare('INSERT INTO notes VALUES (?)').run(value);
    return { connection, add, values: () => connection.prepare('SELECT value FROM notes').pluck().all() };
  }

  test('values come back as they went in', () => {
    const { add, values } = open();
    const given = ['İzmir 🌊', '', 1.5, 2 ** 53 - 1, null, Buffer.from([0, 255]), Buffer.alloc(0)];
    for (const value of [...given, undefined]) add(value);
    expect(values()).toStrictEqual([...given, null]);
  });

  test('a key with a NUL in it is found again by what was read', () => {
    const { connection, add, values } = open();
    for (const key of ['a\0b', 'a\0c']) add(key);
    const count = connection.prepare('SELECT count(*) FROM notes WHERE value = ?').pluck();
    expect([...values(), 'a\0b'].map((key) => count.get(key))).toEqual([1, 1, 1]);
  });

  test('lists and names mix, and a name that is not used is passed over', () => {
    const statement = open().connection.prepare('SELECT ? AS a, @b AS b, ? AS c, @d AS d');
    const row = statement.get([1, 3], { b: 2, d: undefined, unused: {} });
    expect(row).toStrictEqual({ a: 1, b: 2, c: 3, d: null });
  });

  test('a failure inside a transaction undoes only its own part', () => {
    const { connection, add, values } = open();
    const { immediate } = connection.transaction((work: () => void) => work());
    const fail = (value) => expect(() => immediate(() => (add(value), JSON.parse('')))).toThrow(SyntaxError);
    immediate(() => [add('kept'), fail('inner'), immediate(() => add('nested'))]);
    fail('outer');
    expect(values()).toEqual(['kept', 'nested']);
  });

  test('a held lock and a full file have the codes that the bridge looks for', () => {
    const { connection, add } = open();
    const other = new Driver(connection.name, { timeout: 0 });
    connection.exec('BEGIN EXCLUSIVE');
    expect(() => other.pragma('schema_version')).toThrow(Driver.SqliteError);
    expect(() => other.pragma('schema_version')).toThrow(expect.objectContaining({ code: 'SQLITE_BUSY' }));
    other.close();
    connection.exec('ROLLBACK; PRAGMA max_page_count = 3');
    const { immediate } = connection.transaction(() => add(Buffer.alloc(100_000)));
    expect(immediate).toThrow(expect.objectContaining({ code: 'SQLITE_FULL' }));
  });
});
