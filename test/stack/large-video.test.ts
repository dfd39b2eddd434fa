import fs from 'node:fs';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { created, story } from '../support/agency/stories.ts';
import { mediaLibrary, MP4_HEAD, shownIds, video } from '../support/media.ts';
import { useRig } from '../support/use.ts';

const { site, agency, bridge, send } = await useRig();

const MEGABYTE = 1_000_000;

function peakMemory(pid: number) {
  return 1024 * Number(/VmHWM:\s*(\d+) kB/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
}

test('a 200 MB video reaches the library whole, within 200 MB of memory', async () => {
  const asset = video(agency);
  const chunks = [MP4_HEAD, ...Array(200).fill(Buffer.alloc(MEGABYTE, 1))];
  agency.serve(`/medya/${asset.id}`, (_request, response) => void Readable.from(chunks).pipe(response));
  const item = story({ medya: [asset] });
  await send(created(item));

  const { id } = await mediaLibrary(site).one(asset);
  expect(shownIds((await site.post(item)).content)).toEqual([id]);
  expect(await site.php('return filesize(get_attached_file($id));', { id })).toBe(
    MP4_HEAD.length + 200 * MEGABYTE,
  );
  expect(peakMemory(bridge.pid!)).toBeLessThan(200 * MEGABYTE);
});
