import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { takeServingLock } from '../../../bridge/src/store/serving-lock.ts';
import { Sqlite } from '../../../bridge/src/store/sqlite.ts';
import { openStore } from '../../../bridge/src/store/store.ts';
import { newFolder, removeFolder } from '../../support/folders.ts';
import { newStore } from '../upkeep/store.ts';

function storyWith(columns: string, store = newStore()) {
  store.stories.findOrAdd('H-1');
  store.db.run(`UPDATE stories SET ${columns}`);
  return { store, record: () => store.stories.find('H-1')! };
}

test('a story has every reason that applies, and `attention` is the most pressing', () => {
  const { store, record } = storyWith("post_status = 'publish', media_failed = 1, held = 1");
  store.stories.setFlag('H-1', 'content_removed', true);
  expect(record()).toMatchObject({
    attention: 'held',
    attentionReasons: ['held', 'media_failed', 'content_removed'],
  });
  store.stories.acknowledge('H-1');
  expect(record().attentionReasons).toEqual(['held']);
});

test.each(["post_status = 'trash'", "post_status = 'publish', cancelled = 1", 'post_status = NULL'])(
  'what is wrong with a post needs nobody where %s',
  (columns) => {
    const { record } = storyWith(`held = 1, left_off = 2, ${columns}`);
    expect(record()).toMatchObject({ attention: null, attentionReasons: [] });
  },
);

test('a flag that has been seen stays quiet until it is lowered and raised again', () => {
  const { store, record } = storyWith("post_status = 'draft'");
  const after = (isRaised: boolean) => (
    store.stories.setFlag('H-1', 'content_removed', isRaised),
    record().attention
  );
  expect(after(true)).toBe('content_removed');
  store.stories.acknowledge('H-1');
  expect([after(true), after(false), after(true), after(false)]).toEqual([
    null,
    null,
    'content_removed',
    null,
  ]);
});

test('a database with other rules gets the present ones, but not under a running bridge', () => {
  const folder = newFolder('rules');
  onTestFinished(() => removeFolder(folder));
  storyWith("post_status = 'draft', held = 1", openStore(folder)).store.close();
  const connection = new Sqlite(path.join(folder, 'yha-bridge.sqlite'));
  connection.exec('ALTER TABLE stories DROP COLUMN attention_reasons');
  connection.exec("ALTER TABLE stories ADD COLUMN attention_reasons TEXT AS ('') VIRTUAL").close();

  const release = takeServingLock(folder);
  expect(() => openStore(folder)).toThrow(/older yha-bridge is still serving/);
  release();
  const store = openStore(folder);
  onTestFinished(store.close);
  expect(store.stories.find('H-1')?.attentionReasons).toEqual(['held']);
});
