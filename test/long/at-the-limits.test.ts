/** Each stated limit must be one that a bridge with a 128 MB heap and a 128 MB PHP can carry. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../../bridge/src/model/limits.ts';
import { corrected, created, nextVersion, story } from '../support/agency/stories.ts';
import { useRig } from '../support/use.ts';
import { until } from '../support/wait.ts';

const { site, bridge, deliver, send } = await useRig({ env: { NODE_OPTIONS: '--max-old-space-size=128' } });
site.muPlugin(`ini_set('memory_limit', '128M');`);

const onDesk = async ({ no }: { no: string }) =>
  (await bridge.admin('stories/read', { no })).body.result.story;
const pieces = (count: number, piece: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => piece(at)).join('');

test.for<[string, string]>([
  ['lines', pieces(LIMITS.bodyPieces, (at) => `Satır ${at} burada.\n`)],
  ['line breaks', pieces(LIMITS.bodyPieces, (at) => `Satır ${at}<br>`)],
  ['brackets', pieces(LIMITS.bodyPieces, (at) => `[${at}] `)],
  ['list items', `<ul>${pieces(LIMITS.bodyPieces - 2, (at) => `<li>${at}`)}</ul>`],
  ['words', pieces(LIMITS.bodyWords - 4, (at) => `${at}. `)],
])('a body of as many %s as are allowed is written, edited and corrected', async ([, body]) => {
  const item = story({ govde: `Kazada 12 kişi yaralandı. ${body}` });
  await send(created(item));
  const { id } = await site.post(item);
  await site.php(
    `wp_update_post(wp_slash(['ID' => $id, 'post_content' => get_post($id)->post_content . '<p>Bizden not.</p>']));`,
    { id },
  );
  await send(corrected(nextVersion(item, { govde: `Kazada 2 kişi yaralandı. ${body}` })));

  expect(await onDesk(item)).toMatchObject({ state: 'published', attention: 'unseen_change' });
  expect((await site.post(item)).content).toMatch(/Kazada 2 kişi[^]*Bizden not/);
});

test('a body past the limit is refused with its cause', async () => {
  const item = story({ govde: 'a<br>'.repeat(299_000) });
  await send(created(item));
  expect((await onDesk(item)).failure).toMatchObject({ code: 'body_too_complex' });
});

test.for([
  ['read', 'JSON', 'parse'],
  ['written', 'String.prototype', 'split'],
])('a story that kills the bridge as it is %s is given up, and the rest go on', async ([, owner, method]) => {
  // Each case has its own word, since the story of the case before may not be indexed yet.
  const poison = `ZEHİR${method}`;
  // It stands in for running out of memory, which no story within the limits does.
  const fault = path.join(bridge.folder, 'fault.cjs');
  fs.writeFileSync(
    fault,
    `const original = ${owner}.${method};
     ${owner}.${method} = function (...args) {
       const isFatal = ${owner === 'JSON' ? 'true' : "new Error().stack.includes('sanitize')"};
       if (String(${owner === 'JSON' ? 'args[0]' : 'this'}).includes('${poison}') && isFatal) process.kill(process.pid, 'SIGKILL');
       return original.apply(this, args);
     };`,
  );
  bridge.env.NODE_OPTIONS = `--require ${fault}`;
  await bridge.restart();
  const [fatal, next] = [story({ govde: `<p>${poison}</p>` }), story()];
  await deliver(created(fatal), { to: bridge }).catch(() => {});

  let restarts = 0;
  await until('it is given up', async () => {
    if (bridge.log().includes('kills_the_bridge') && (await bridge.health())) return true;
    if (await bridge.health()) return false;
    restarts++;
    await bridge.restart().catch(() => {});
  });
  // The search index reads the story too, and may be the first to meet it on up to three starts.
  expect(restarts).toBeOneOf(owner === 'JSON' ? [3] : [3, 4, 5, 6]);
  await send(created(next));
  expect([await site.isPublic(next), await site.isPublic(fatal)]).toEqual([true, false]);

  delete bridge.env.NODE_OPTIONS;
  await bridge.restart();
  fs.truncateSync(path.join(bridge.folder, 'bridge.log'));
  await bridge.run(['replay', '--failed']);
  await expect.poll(() => site.isPublic(fatal)).toBe(true);
});
