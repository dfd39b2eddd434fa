import fs from 'node:fs';
import { Readable } from 'node:stream';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Keeper } from '../../bridge/src/media/keeper.ts';
import { KeptFiles } from '../../bridge/src/media/kept-files.ts';
import type { FileSource } from '../../bridge/src/media/source.ts';
import { clock } from '../../bridge/src/model/clock.ts';
import type { BridgeError } from '../../bridge/src/model/errors.ts';
import { hashOf } from '../../bridge/src/model/hash.ts';
import type { Story } from '../../bridge/src/model/story.ts';
import type { WireMedia } from '../../bridge/src/model/wire-item.ts';
import { Sqlite } from '../../bridge/src/store/sqlite.ts';
import { acceptVersion } from '../../bridge/src/stories/accept.ts';
import { assetOf } from '../../bridge/src/stories/wire/assets.ts';
import { acceptPicture } from '../../bridge/src/stories/wire/pictures.ts';
import { openStore } from '../../bridge/src/store/store.ts';
import { drawPhoto } from '../support/agency/photos.ts';
import { newFolder, removeFolder } from '../support/folders.ts';
import { inProject } from '../support/paths.ts';
import { sampleStory } from './render/sample.ts';
import { newStore } from './upkeep/store.ts';

const PICTURES = ['vapur', 'köprü', 'bulanık'] as const;
type Picture = (typeof PICTURES)[number];
const bytesOf = (picture: Picture) => drawPhoto(picture, 16, 16);

const file = (fields: Partial<WireMedia>): WireMedia => ({
  ...{ identity: null, uploadId: null, version: null, kind: 'photo', address: 'foto1.jpg' },
  ...{ title: '', caption: '', credit: '', embargo: { kind: 'none' }, ...fields },
});

/** A sender, and the part of the bridge that fetches its files. A folder's files have a time, and a server's none. */
function newWire(transport: 'folder' | 'server', store = newStore()) {
  const dataDir = newFolder('kept');
  onTestFinished(() => removeFolder(dataDir));
  const kept = new KeptFiles(store, dataDir);
  fs.mkdirSync(kept.folder);
  const files = new Map<string, { picture: Picture; writtenAt?: number }>();
  const source: FileSource = {
    async open(address) {
      const { picture, writtenAt } = files.get(address.replace(/\?.*/, ''))!;
      return { bytes: 0, body: Readable.from([bytesOf(picture)]), writtenAt };
    },
  };
  const keeper = new Keeper({ store, stopping: new AbortController().signal }, kept, () => source, dataDir);
  const failures: string[] = [];

  function newDelivery() {
    const body = Buffer.from('{}');
    return store.deliveries.find(store.deliveries.insert({ source: 'wire:ajans', webhookId: null, body })!)!;
  }
  function assetIn(no: string) {
    const { story } = store.versions.newest(no, 1)[0]!;
    return store.storyFiles.assetsOf(story)[0]!;
  }
  async function fetchFiles() {
    for (const job of store.jobs.due('keep', 'ajans', 100)) {
      const work =
        job.kind === 'check-file'
          ? keeper.check(job.payload.no, job.payload.file)
          : job.kind === 'keep-file' && keeper.keep(job.payload);
      const outcome = await Promise.resolve(work).catch(({ code }: BridgeError) => failures.push(code));
      if (outcome !== 'too_early') store.jobs.complete(job);
    }
  }

  return {
    store,
    failures,
    assetIn,
    fetchFiles,
    put(picture: Picture, name = 'foto1.jpg') {
      files.set(name, { picture, writtenAt: transport === 'folder' ? clock.now() : undefined });
    },
    /** Sends the story's next version. */
    send(no: string, fields: Partial<WireMedia> = {}) {
      const version = (store.stories.find(no)?.version ?? 0) + 1;
      const story: Story = sampleStory({
        no,
        source: 'ajans',
        version,
        media: [assetOf('ajans', file(fields))],
      });
      const arrival = { source: 'wire:ajans', sentAt: clock.now(), archiveOnly: false } as const;
      acceptVersion(store, story, { ...arrival, deliveryId: newDelivery().id });
    },
    sendAlone(
      status: 'usable' | 'withheld' | 'cancelled',
      fields: Partial<WireMedia>,
      updatedAt: string | null = null,
    ) {
      const sent = file(fields);
      acceptPicture(store, newDelivery(), {
        ...sent,
        kind: 'file',
        status,
        updatedAt,
        file: sent,
      });
    },
    /** Lets a minute pass, in which the files are fetched. */
    async settle() {
      await fetchFiles();
      clock.advance(60_000);
      await fetchFiles();
    },
    /** What would be uploaded for each story. */
    shown: (...numbers: string[]) =>
      numbers.map(assetIn).map((asset) => {
        if (store.assets.find(asset.id)?.withdrawn) return 'withdrawn';
        const bytes = kept.sourceOf(asset) && fs.readFileSync(kept.fileOf(asset.id));
        return PICTURES.find((picture) => bytes?.equals(bytesOf(picture))) ?? 'nothing';
      }),
  };
}

describe.each(['folder', 'server'] as const)('from a %s', (transport) => {
  /** Each story comes with the given picture under one name. */
  async function after(stories: Record<string, Picture>, fields: Partial<WireMedia> = {}) {
    const wire = newWire(transport);
    for (const [no, picture] of Object.entries(stories)) {
      wire.put(picture);
      wire.send(no, fields);
      await wire.settle();
    }
    return wire;
  }

  test.each([null, 'foto-1'])(
    'a name that is used again gives each story its own bytes (id: %s)',
    async (identity) => {
      const wire = await after({ A: 'vapur', B: 'köprü' }, { identity });
      expect(wire.shown('A', 'B')).toEqual(['vapur', 'köprü']);
      wire.send('A', { identity });
      await wire.settle();
      expect(wire.shown('A', 'B')).toEqual(['vapur', 'köprü']);
    },
  );

  test('the same bytes are one asset, under any name', async () => {
    const wire = await after({ A: 'vapur', B: 'vapur' });
    wire.put('vapur', 'baska.jpg');
    wire.send('C', { address: 'baska.jpg' });
    await wire.settle();
    expect(new Set(['A', 'B', 'C'].map((no) => wire.assetIn(no).id)).size).toBe(1);
  });

  test('a correction with a newly signed address keeps the asset and its version', async () => {
    const wire = await after({ A: 'vapur' }, { address: 'foto1.jpg?Expires=1&Signature=a' });
    const { id, version } = wire.assetIn('A');
    wire.send('A', { address: 'foto1.jpg?Expires=2&Signature=b' });
    await wire.settle();
    expect(wire.assetIn('A')).toMatchObject({ id, version });
  });

  test('a signature of an unknown kind keeps the asset too', async () => {
    const wire = await after({ A: 'vapur' }, { address: 'foto1.jpg?imza=a' });
    const { id } = wire.assetIn('A');
    wire.send('A', { address: 'foto1.jpg?imza=b' });
    expect(wire.assetIn('A').id).toBe(id);
  });

  test("other bytes with a story's later version replace its file", async () => {
    const wire = await after({ A: 'vapur' });
    const { id } = wire.assetIn('A');
    wire.put('bulanık');
    wire.send('A');
    await wire.settle();
    expect([wire.assetIn('A').id, ...wire.shown('A')]).toEqual([id, 'bulanık']);
  });

  test("and leave another story's copy alone", async () => {
    const wire = await after({ A: 'vapur', B: 'vapur' });
    wire.put('bulanık');
    wire.send('A');
    await wire.settle();
    expect(wire.shown('A', 'B')).toEqual(['bulanık', 'vapur']);
  });

  test.each(['in a story', 'alone'])(
    "a picture's higher version, sent %s, replaces it everywhere for good",
    async (how) => {
      const wire = await after({ A: 'vapur', B: 'vapur' }, { identity: 'foto-1', version: 1 });
      const blurred = { identity: 'foto-1', version: 2, address: 'yeni.jpg' };
      wire.put('bulanık', 'yeni.jpg');
      if (how === 'alone') wire.sendAlone('usable', blurred);
      else wire.send('A', blurred);
      await wire.settle();
      for (const no of ['B', 'C']) wire.send(no, { identity: 'foto-1', version: 1 });
      await wire.settle();
      expect(wire.shown('A', 'B', 'C')).toEqual(['bulanık', 'bulanık', 'bulanık']);
    },
  );

  test('a killed picture is withdrawn from every story, later ones too, and under another name', async () => {
    const wire = await after({ A: 'vapur', B: 'vapur' }, { identity: 'foto-1' });
    wire.sendAlone('cancelled', { identity: 'foto-1', address: '' });
    wire.send('C', { identity: 'foto-1' });
    wire.send('D', { identity: 'foto-2' });
    await wire.settle();
    expect(wire.shown('A', 'B', 'C', 'D')).toEqual(Array(4).fill('withdrawn'));
  });

  test.each(['before', 'after'])(
    'a picture that takes the place and name of one which is killed %s it stays',
    async (when) => {
      const wire = await after({ A: 'vapur' }, { identity: 'foto-1' });
      const kill = () => wire.sendAlone('cancelled', { identity: 'foto-1' });
      if (when === 'before') kill();
      wire.put('köprü');
      wire.send('A', { identity: 'foto-2' });
      await wire.settle();
      if (when === 'after') kill();
      expect(wire.shown('A')).toEqual(['köprü']);
    },
  );

  test("a kill by a file's name takes the latest file, and leaves the name free", async () => {
    const wire = await after({ A: 'vapur', B: 'köprü' });
    wire.sendAlone('cancelled', {});
    wire.put('bulanık');
    wire.send('C');
    await wire.settle();
    expect(wire.shown('A', 'B', 'C')).toEqual(['vapur', 'withdrawn', 'bulanık']);
  });
});

describe('in a folder', () => {
  test('a photo that is written a moment after its story is waited for', async () => {
    const wire = newWire('folder');
    wire.put('vapur');
    wire.send('A');
    await wire.settle();
    wire.send('B');
    await wire.fetchFiles();
    clock.advance(3000);
    wire.put('köprü');
    await wire.settle();
    expect(wire.shown('A', 'B')).toEqual(['vapur', 'köprü']);
  });

  test("a story whose photo was overwritten before it was read gets none, and not the next story's", async () => {
    const wire = newWire('folder');
    wire.put('vapur');
    wire.send('A');
    clock.advance(60_000);
    wire.put('köprü');
    wire.send('B');
    await wire.settle();
    expect([wire.shown('A', 'B'), wire.failures]).toEqual([['nothing', 'köprü'], ['media_overwritten']]);
  });
});

test("a wire's photo that 0.2.0 stored stays the same asset in its story's next version, and can be killed", () => {
  const folder = newFolder('upgrade');
  const database = path.join(folder, 'yha-bridge.sqlite');
  fs.copyFileSync(inProject('test/formats/0.2.0/yha-bridge.sqlite'), database);
  // That release named a file by its whole address, and a Superdesk upload by its upload's id.
  const signed = { address: 'foto1.jpg?Expires=1&Signature=a' };
  const uploaded = { identity: 'foto-2', uploadId: 'yukleme-2', address: 'uploaded:2' };
  const released = new Sqlite(database);
  const ids = Object.entries({ A: [signed, signed.address], B: [uploaded, uploaded.uploadId] } as const).map(
    ([no, [fields, name]]) => {
      const asset = { ...assetOf('ajans', file(fields)), id: `ajans:${hashOf(name)}`, version: 3 };
      released
        .prepare('INSERT INTO assets (id, snapshot, file_version) VALUES (?, ?, 3)')
        .run(asset.id, JSON.stringify(asset));
      released.prepare('INSERT INTO story_assets VALUES (?, ?, 1, 1, 0)').run(no, asset.id);
      return asset.id;
    },
  );
  released.close();
  const wire = newWire('server', openStore(folder));
  onTestFinished(() => (wire.store.close(), removeFolder(folder)));

  wire.send('A', { address: 'foto1.jpg?Expires=2&Signature=b' });
  wire.send('B', uploaded);
  expect(['A', 'B'].map(wire.assetIn)).toMatchObject(ids.map((id) => ({ id, version: 3 })));
  expect(wire.store.jobs.find('asset-audit', 'assets')).toBeDefined();
  wire.sendAlone('cancelled', { identity: 'foto-2', address: '' });
  expect(wire.shown('B')).toEqual(['withdrawn']);
});

test('pruning the versions of a story that had no post leaves no record of its own files', async () => {
  const wire = newWire('server');
  for (const [no, picture] of [
    ['A', 'vapur'],
    ['B', 'köprü'],
    ['C', 'köprü'],
  ] as const) {
    wire.put(picture);
    wire.send(no);
    await wire.settle();
  }
  const [own, shared] = ['A', 'B'].map((no) => wire.assetIn(no).id);
  wire.store.db.run("DELETE FROM story_versions WHERE no IN ('A', 'B')");
  expect([wire.store.assets.find(own!), wire.store.storyFiles.ofStory('A')]).toEqual([undefined, []]);
  expect(wire.assetIn('C').id).toBe(shared);
});
