import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Sqlite } from '../../../bridge/src/store/sqlite.ts';
import { openStore } from '../../../bridge/src/store/store.ts';
import { newFolder, removeFolder } from '../../support/folders.ts';
import { inProject } from '../../support/paths.ts';

test("0.2.0's stories keep their flags, and those numbered by a digest are told from those with a like number", () => {
  const folder = newFolder('upgrade');
  onTestFinished(() => removeFolder(folder));
  const file = path.join(folder, 'yha-bridge.sqlite');
  fs.copyFileSync(inProject('test/formats/0.2.0/yha-bridge.sqlite'), file);
  const [digest, guid] = ['a'.repeat(32), 'b'.repeat(32)];
  const released = new Sqlite(file);
  for (const identity of [digest, guid]) {
    released.exec(`
      INSERT INTO stories (no, source, title, first_seen_at, updated_at, version, post_status, content_removed)
      VALUES ('kent:${identity}', 'kent', 'Yol açıldı', 1, 1, 1, 'draft', 1);
      INSERT INTO story_versions (no, version, sent_at, received_at, snapshot)
      VALUES ('kent:${identity}', 1, 1, 1, '{"source":"kent","media":[],"revision":{"digest":"${digest}"}}')`);
  }
  released.close();

  const store = openStore(folder);
  onTestFinished(store.close);
  expect(store.storyOrder.namelessTitled('kent', 'Yol açıldı')).toEqual([`kent:${digest}`]);
  expect(store.stories.find(`kent:${guid}`)?.attentionReasons).toEqual(['content_removed']);
});
