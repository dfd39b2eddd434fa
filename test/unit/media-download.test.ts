import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders, RequestListener } from 'node:http';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { download } from '../../bridge/src/media/download.ts';
import { MediaSource } from '../../bridge/src/media/source.ts';
import { AgencyApi } from '../../bridge/src/sources/yha/api.ts';
import { loadProfile } from '../../bridge/src/sources/yha/profile.ts';
import { Agency } from '../support/agency/agency.ts';
import { drawPhoto } from '../support/agency/photos.ts';
import { newFolder, removeFolder } from '../support/folders.ts';
import { MP4_HEAD } from '../support/media.ts';
import { listen } from '../support/net.ts';

const MIB = 2 ** 20;
const JPEG = drawPhoto('download', 32, 20);

async function startHost() {
  const requests: IncomingHttpHeaders[] = [];
  const server = await listen((request, response) => {
    requests.push(request.headers);
    response.end(JPEG);
  });
  return { ...server, requests };
}

const [agency, listed, unlisted] = [await Agency.start(), await startHost(), await startHost()];
const api = new AgencyApi({ url: agency.url, key: agency.apiKey, profile: loadProfile(null) });
const source = new MediaSource(api, [`127.0.0.1:${listed.port}`]);
const folder = newFolder('media');

afterAll(async () => {
  await Promise.all([source.close(), api.close(), agency.stop(), listed.close(), unlisted.close()]);
  removeFolder(folder);
});

const fetchFile = (address: string, siteLimit = 0) =>
  download(source, address, {
    path: path.join(folder, 'file'),
    siteLimit,
    signal: new AbortController().signal,
  });
const served = (resource: Uint8Array | RequestListener) => agency.serve('/dosya', resource);
const redirectTo = (location: string) =>
  served((_request, response) => response.writeHead(302, { location }).end());

describe('the address', () => {
  test("may be at the API's origin, whole or relative", async () => {
    const sha256 = createHash('sha256').update(JPEG).digest('hex');
    for (const address of [`${served(JPEG)}?imza=ışık`, '/dosya']) {
      expect(await fetchFile(address)).toMatchObject({ sha256, bytes: JPEG.length });
    }
  });

  test('may be at a listed host, which never gets the key, after a redirect either', async () => {
    await fetchFile(`${listed.url}/a`);
    await fetchFile(redirectTo(`${listed.url}/b`));
    expect(listed.requests).toHaveLength(2);
    expect(JSON.stringify(listed.requests)).not.toContain(agency.apiKey);
  });

  test('at any other host is not asked, after a redirect either', async () => {
    for (const address of [`${unlisted.url}/a`, redirectTo(`${unlisted.url}/b`)]) {
      await expect(fetchFile(address)).rejects.toThrow(`add 127.0.0.1:${unlisted.port} to YHA_MEDIA_HOSTS`);
    }
    expect(unlisted.requests).toEqual([]);
  });

  test('must be http or https, and must stop redirecting', async () => {
    await expect(fetchFile('data:image/jpeg;base64,AAAA')).rejects.toMatchObject({ code: 'media_address' });
    await expect(fetchFile(redirectTo('/dosya'))).rejects.toMatchObject({ code: 'media_redirects' });
  });
});

describe('the type', () => {
  const labelled = (type: string, bytes: Uint8Array | string) =>
    served((_request, response) => response.writeHead(200, { 'content-type': type }).end(bytes));

  test('comes from the bytes, whatever the header says', async () => {
    expect((await fetchFile(labelled('text/plain', JPEG))).extension).toBe('jpg');
    expect((await fetchFile(labelled('image/jpeg', MP4_HEAD))).extension).toBe('mp4');
  });

  test.each([
    ['SVG', '<svg xmlns="http://www.w3.org/2000/svg"></svg>'],
    ['SVG with a prolog', '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"></svg>'],
    ['a PDF', '%PDF-1.7\n'],
    ['a web page', '<!doctype html><title>Bakım</title>'],
    ['nothing', ''],
  ])('refuses %s', async (_name, bytes) => {
    await expect(fetchFile(labelled('image/jpeg', bytes))).rejects.toMatchObject({ code: 'media_type' });
  });
});

describe('the size', () => {
  test("over the site's limit is refused with both sizes, also when it is not announced", async () => {
    const bytes = Buffer.concat([JPEG, Buffer.alloc(3 * MIB)]);
    for (const resource of [
      bytes,
      ((_request, response) => response.writeHead(200).end(bytes)) as RequestListener,
    ]) {
      await expect(fetchFile(served(resource), 2 * MIB)).rejects.toMatchObject({
        severity: 'permanent',
        message: expect.stringMatching(/is 3 MiB.*limit of 2 MiB/),
      });
    }
  });

  test("announced as over the bridge's limit is refused without a wait for the rest", async () => {
    const address = served((_request, response) =>
      response.writeHead(200, { 'content-length': 600 * MIB }).write(JPEG),
    );
    await expect(fetchFile(address)).rejects.toThrow(/is 600 MiB.*limit of 512 MiB/);
  });
});

describe('a failure that may pass', () => {
  test('is a download that is cut short', async () => {
    const address = served((_request, response) => {
      response.writeHead(200, { 'content-length': JPEG.length + 1 }).write(JPEG, () => response.destroy());
    });
    await expect(fetchFile(address)).rejects.toMatchObject({
      code: 'media_unreachable',
      severity: 'retryable',
    });
  });

  test("is a refusal, whose message leaves out the address's signature", async () => {
    const address = served((_request, response) => response.writeHead(429, { 'retry-after': '7' }).end());
    await expect(fetchFile(`${address}?imza=gizli`)).rejects.toMatchObject({
      severity: 'retryable',
      retryAfterMs: 7000,
      message: expect.not.stringContaining('gizli'),
    });
  });
});
