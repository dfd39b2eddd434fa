import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import * as fixed from '../formats/stories.ts';
import { corrected, created, nextVersion } from '../support/agency/stories.ts';
import { inProject } from '../support/paths.ts';
import { startRig } from '../support/rig.ts';

const LOAD = `foreach ($statements as $statement) {
  if ($wpdb->query($statement) === false) throw new Exception("$wpdb->last_error in $statement");
}`;

const releases = fs.readdirSync(inProject('test/formats')).filter((name) => /^\d/.test(name));

test.each(releases)(
  'what %s stored opens whole, and goes on working',
  { timeout: 300_000 },
  async (release) => {
    const { site, bridge, agency, deliver, send, stop } = await startRig();
    onTestFinished(stop);
    const saved = (name: string) => inProject(`test/formats/${release}/${name}`);
    const dataDir = path.join(bridge.folder, 'released');
    await bridge.stop();
    fs.mkdirSync(dataDir);
    fs.copyFileSync(saved('yha-bridge.sqlite'), path.join(dataDir, 'yha-bridge.sqlite'));
    bridge.env.YHA_DATA_DIR = dataDir;
    await site.php(LOAD, { statements: fs.readFileSync(saved('site.sql'), 'utf8').trim().split('\n') });
    expect(await bridge.run(['relink'])).toMatchObject({ code: 0 });
    await bridge.start();
    await bridge.idle();

    const { rows } = (await bridge.admin('stories/list')).body.result;
    expect(Object.fromEntries(rows.map(({ no, state }) => [no, state]))).toEqual({
      [fixed.LIVE.no]: 'published',
      [fixed.HELD.no]: 'published',
      [fixed.EMBARGOED.no]: 'scheduled',
      [fixed.CANCELLED.no]: 'cancelled',
      [fixed.OVERTAKEN.no]: 'cancelled',
      [fixed.DELETED.no]: 'removed',
      [fixed.QUEUED.no]: 'published',
    });
    expect((await bridge.admin('summary')).body.result.attention).toBe(1);
    expect((await bridge.run(['settings', 'get', 'creditLine'])).stdout).toBe('Kaynak: YHA\n');
    expect(await bridge.run(['audit'])).toMatchObject({ code: 0 });

    const live = await site.post(fixed.LIVE);
    await deliver(corrected({ ...fixed.LIVE, surum_no: 9, spot: 'Yinelenen.' }), {
      id: fixed.FIRST_WEBHOOK_ID,
    });
    await send(
      corrected(
        nextVersion(fixed.LIVE, {
          spot: 'Düzeltildi.',
          etiketler: ['iskele'],
          medya: [agency.photo({ id: fixed.PHOTO_ID })],
        }),
      ),
      corrected({ ...fixed.HELD, surum_no: 3, govde: fixed.HELD.govde.replace('Son söz.', 'Yeni son.') }),
      ...[fixed.CANCELLED, fixed.OVERTAKEN, fixed.DELETED].map((item) => created(nextVersion(item))),
    );
    await site
      .as('editor')
      .rest(`/wp/v2/posts/${(await site.post(fixed.EMBARGOED)).id}`, { status: 'publish' });

    expect(live.featuredImage).toBeGreaterThan(0);
    // The old tag goes only if the release's record still shows that it was the agency's.
    expect(await site.post(fixed.LIVE)).toMatchObject({ ...live, excerpt: 'Düzeltildi.', tags: ['iskele'] });
    expect((await site.post(fixed.HELD)).content).toMatch(new RegExp(`${fixed.EDITORS_WORDS}[^]*Yeni son`));
    expect(await site.post(fixed.EMBARGOED)).toMatchObject({
      status: 'future',
      date: fixed.EMBARGOED.ambargo,
    });
    expect((await site.post(fixed.CANCELLED)).status).toBe('trash');
    expect([...(await site.posts(fixed.OVERTAKEN)), ...(await site.posts(fixed.DELETED))]).toEqual([]);
  },
);
