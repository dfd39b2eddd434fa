import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Sqlite } from '../../../bridge/src/store/sqlite.ts';
import { until } from '../../support/wait.ts';
import { inProject } from '../../support/paths.ts';
import { rss, wireStory } from '../../support/wires/documents.ts';
import { listSources } from '../../support/wires/sources.ts';
import { runBridge, startSender } from './running-bridge.ts';

/** Starts on the database that 0.2.0 wrote, after `change` has added to it what that release would have stored. */
function upgrade(entries, change) {
  const file = listSources(entries);
  onTestFinished(file.remove);
  return runBridge(file.env, (dataDir) => {
    fs.mkdirSync(dataDir);
    const database = path.join(dataDir, 'yha-bridge.sqlite');
    fs.copyFileSync(inProject('test/formats/0.2.0/yha-bridge.sqlite'), database);
    const connection = new Sqlite(database);
    change((sql, ...values) => connection.prepare(sql).run(...values));
    connection.close();
  });
}

const addWire = (run, id, transport, progress) =>
  run(
    'INSERT OR REPLACE INTO wires (id, name, transport, position, listed_at, progress) VALUES (?, ?, ?, 0, 1, ?)',
    id,
    id,
    transport,
    JSON.stringify(progress),
  );

test("the credit lines, the feed's cursor and each wire's progress move to the sources' records", async () => {
  const sender = await startSender((_request, response) => response.writeHead(503).end());
  const credits = [
    { source: 'aa', line: 'AA' },
    { source: 'sonra', line: '' },
  ];
  const searched = { searchedAt: 5, seen: [], wanted: [] };
  const { store, view } = await upgrade([{ id: 'aa', preset: 'aa', url: sender.url }], (run) => {
    addWire(run, 'aa', 'poll', searched);
    addWire(run, 'eski', 'folder', {});
    run(
      "INSERT OR REPLACE INTO settings VALUES ('creditLine', '\"{city} / YHA\"'), ('sourceCredits', ?)",
      JSON.stringify(credits),
    );
    run(
      "INSERT OR REPLACE INTO facts VALUES ('feed', ?)",
      JSON.stringify({ cursor: 'c-17', lastPullAt: 9, failure: null }),
    );
  });

  expect(store.settings.read()).toMatchObject({ creditLine: '{city} / YHA', sourceCredits: credits });
  expect((await view('aa')).creditLine).toBe('AA');
  expect(['yha', 'aa'].map((id) => store.sources.progress(id))).toEqual([
    { cursor: 'c-17', lastPullAt: 9 },
    searched,
  ]);
  expect(store.sources.listed().map(({ id }) => id)).toEqual(['aa']);

  // Its preset is not known any more, and under another its stories would get other numbers.
  const id = store.deliveries.insert({
    source: 'wire:eski',
    webhookId: null,
    body: Buffer.from(rss(wireStory())),
  });
  expect(await until('it has failed', () => store.deliveries.find(id).failure)).toMatchObject({
    code: 'unknown_source',
  });
});

test('a story and a photo that were stored with numbered masks are still found, and masked words are flagged', async () => {
  const item = wireStory({
    id: 'https://kent.example/etiket/yerelsecim2024/7',
    paragraphs: ['Sayım yerelsecim2024 etiketinde.'],
  });
  const no = 'kent:https://kent.example/etiket/yha-secret-1-0/7';
  let items = [];
  const sender = await startSender(({ url }, response) =>
    response.end(url === '/foto?t=Gizli%242026' ? 'foto' : rss(...items)),
  );
  const url = `${sender.url}/etiket/yerelsecim2024/?token=Gizli%242026`;
  const { bridge, store, newest } = await upgrade([{ id: 'kent', url, everySeconds: 1 }], (run) => {
    addWire(run, 'kent', 'poll', { address: 'eski', conditions: {}, seen: [] });
    const live = "(SELECT no FROM stories WHERE state = 'published' AND version = 1 LIMIT 1)";
    const delivery = `(SELECT delivery_id FROM story_versions WHERE no = ${live})`;
    const masked = Buffer.from(rss(item).replaceAll('yerelsecim2024', 'yha-secret-1-0'));
    run(`UPDATE deliveries SET source = 'wire:kent', context = '{}' WHERE id = ${delivery}`);
    run(`UPDATE delivery_bodies SET body = ? WHERE id = ${delivery}`, masked);
    const revision = { version: null, updatedAt: '2026-01-01T00:00:00.000Z', arrival: 1, digest: 'eski' };
    run(
      `UPDATE story_versions SET no = @no, snapshot = json_set(snapshot, '$.no', @no, '$.source', 'kent',
         '$.body', '<p>Sayım yha-secret-1-0 etiketinde.</p>', '$.revision', json(@revision)) WHERE no = ${live}`,
      { no, revision: JSON.stringify(revision) },
    );
    run(`UPDATE stories SET no = ?, source = 'kent' WHERE no = ${live}`, no);
  });
  expect(store.stories.find(no).attentionReasons).toContain('masked_words');
  const photo = await bridge.sources
    .find('kent')
    .connection.files.open('/foto?t=yha-secret-0-1', new AbortController().signal);
  expect(await photo.body.text()).toBe('foto');

  items = [item];
  await until('the words are back', () => newest(no).body.includes('yerelsecim2024'));
  expect(store.stories.find(no).attentionReasons).not.toContain('masked_words');
  expect(store.stories.find(`kent:${item.id}`)).toBeUndefined();
});
