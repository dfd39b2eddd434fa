import { describe, expect, onTestFinished, test } from 'vitest';
import { corrected, created, nextVersion, paragraphs, story, type Story } from '../support/agency/stories.ts';
import { advance, hurry } from '../support/time.ts';
import { actAnyway, deskOf } from '../support/desk.ts';
import { useRig } from '../support/use.ts';
import { inSeconds } from '../support/wait.ts';

const { site, bridge, proxy, deliver, send } = await useRig();

const queue = (payload: object) => deliver(payload, { to: bridge });

async function deskRow({ no }: Story) {
  return (await bridge.admin('stories/read', { no })).body.result.story;
}

/** Ends PHP at the first query that follows the story's change to the posts table, once. */
function dieAfterPostRow(statement: 'INSERT INTO' | 'UPDATE', { no }: Story) {
  const remove = site.muPlugin(`
    add_filter('query', function ($sql) {
      static $written = false;
      $trace = WP_CONTENT_DIR . '/died-${no}';
      if ($written && !file_exists($trace) && touch($trace)) exit;
      $written = str_starts_with($sql, '${statement} \`wp_posts\`') && str_contains($sql, '${no}');
      return $sql;
    });`);
  onTestFinished(remove);
  return () => site.php(`return file_exists(WP_CONTENT_DIR . '/died-${no}');`);
}

async function expectCleanCorrection(item: Story) {
  await send(corrected(nextVersion(item, { govde: paragraphs('Seferler yarına kaldı.') })));
  const { content } = await site.post(item);
  expect(content).toContain('Seferler yarına kaldı.');
  expect(content).not.toContain('İlk vapur');
  expect((await deskRow(item)).attention).toBeNull();
}

describe('when WordPress saves and the bridge never hears of it', () => {
  test('a new story has one post, which later corrections still reach', async () => {
    const item = story();
    const dropped = proxy.dropReplyTo(item.no);
    await hurry(send(created(item)));
    await dropped;
    await expectCleanCorrection(item);
  });

  test('a correction is not mistaken for a change by an editor', async () => {
    const item = story();
    const second = nextVersion(item, { govde: paragraphs('İlk vapur gecikmeli kalktı.') });
    await send(created(item));
    const dropped = proxy.dropReplyTo(item.no);
    await hurry(send(corrected(second)));
    await dropped;
    await expectCleanCorrection(second);
  });
});

describe('when PHP dies between the post and its ledger row', () => {
  test('a new story has one post, complete with its terms', async () => {
    const item = story({ etiketler: ['vapur'] });
    const died = dieAfterPostRow('INSERT INTO', item);
    await hurry(send(created(item)));

    expect(await died()).toBe(true);
    expect(await site.post(item)).toMatchObject({ status: 'publish', tags: ['vapur'] });
    await expectCleanCorrection(item);
  });

  test('a correction is not mistaken for a change by an editor', async () => {
    const item = story();
    const second = nextVersion(item, { govde: paragraphs('İlk vapur gecikmeli kalktı.') });
    await send(created(item));
    const died = dieAfterPostRow('UPDATE', item);
    await hurry(send(corrected(second)));

    expect(await died()).toBe(true);
    await expectCleanCorrection(second);
  });
});

describe('when something is printed before the reply to a write', () => {
  function printBeforeReply(noise: string) {
    const remove = site.muPlugin(`
      add_action('yha_bridge_story_imported', fn () => add_filter('rest_pre_echo_response', function ($reply) {
        echo "${noise}";
        return $reply;
      }));`);
    onTestFinished(remove);
  }

  test('a BOM does no harm', async () => {
    printBeforeReply('\\xEF\\xBB\\xBF');
    const item = story();
    await send(created(item));
    await expectCleanCorrection(item);
  });

  test('a PHP warning does no harm', async () => {
    printBeforeReply('<b>Warning</b>: Undefined index in slider.php');
    const item = story();
    await send(created(item));
    expect(bridge.log()).not.toContain('Undefined index in slider.php');
    await expectCleanCorrection(item);
  });
});

test('a redirect from WP_URL is not followed, and the log names its target', async () => {
  const target = `${site.url}/tasindi/`;
  proxy.answer = { status: 301, headers: { location: target } };
  onTestFinished(() => void (proxy.answer = null));
  const item = story();
  await queue(created(item));

  await expect.poll(() => bridge.log()).toContain(target);
  expect(await site.posts(item)).toEqual([]);
  proxy.answer = null;
  await hurry(bridge.idle());
  expect(await site.isPublic(item)).toBe(true);
});

test('a story that always makes WordPress answer 500 fails visibly, and the others flow', async () => {
  const [first, poison, last] = [story(), story(), story()];
  const removeFault = site.muPlugin(`
    add_filter('wp_insert_post_data', fn ($post) =>
      str_contains($post['post_title'], '${poison.no}') ? wp_die('The slider broke.', '', 500) : $post);`);
  onTestFinished(removeFault);

  const resume = proxy.stall();
  for (const item of [story(), first, poison, last]) await queue(created(item));
  resume();
  await hurry(bridge.idle());

  expect([await site.isPublic(first), await site.isPublic(last)]).toEqual([true, true]);
  expect(await deskRow(poison)).toMatchObject({ state: 'failed', attention: 'failed' });
  expect((await deskRow(poison)).failure.message).toContain('The slider broke.');

  removeFault();
  await actAnyway(deskOf(site.as('editor')), 'retry', poison);
  await bridge.idle();
  expect((await site.post(poison)).status).toBe('publish');
});

test('a backlog that drains after a flash does not bury it', async () => {
  const [flash, older] = [story({ oncelik: 'flas' }), story()];
  const zaman = inSeconds(-1800);
  await send(created(flash), created(older, { zaman }));

  expect((await site.post(older)).date).toBe(zaman);
  const { body: newestFirst } = await site.visitor.rest('/wp/v2/posts?per_page=100&_fields=id');
  const position = async (item: Story) => {
    const post = await site.post(item);
    return newestFirst.findIndex(({ id }: { id: number }) => id === post.id);
  };
  expect(await position(older)).toBeGreaterThan(await position(flash));
});

test('a story whose time is ahead is published at once, and dated no later than now', async () => {
  const item = story();
  await send(created(item, { zaman: inSeconds(3600) }));
  const post = await site.post(item);
  expect(post.status).toBe('publish');
  expect(Date.parse(post.date!)).toBeLessThanOrEqual(Date.now());
});

test('backslashes and emoji are kept, also through a correction', async () => {
  const words = 'AC\\DC 🎸 C:\\yeni\\';
  const item = story({ baslik: words, spot: words, govde: paragraphs(words) });
  const kept = { title: words, excerpt: words, content: expect.stringContaining(words) };

  await send(created(item));
  expect(await site.post(item)).toMatchObject(kept);
  await send(corrected(nextVersion(item, { govde: paragraphs(words, 'Konser ertelendi.') })));
  expect(await site.post(item)).toMatchObject(kept);
});

test('what was acknowledged before a kill -9 reaches the site after the restart', async () => {
  const items = [story(), story(), story()];
  const comeBack = proxy.goDown();
  onTestFinished(comeBack);
  for (const item of items) expect(await queue(created(item))).toBe(200);
  await bridge.kill();

  comeBack();
  await bridge.start();
  await bridge.idle();
  for (const item of items) expect((await site.post(item)).status).toBe('publish');
});

test('an embargo of two days holds to its last minute, and ends with no visitor and no WP-Cron', async () => {
  const item = story({ ambargo: inSeconds(2 * 86_400) });
  expect(await deliver(created(item))).toBe(200);
  await bridge.idle();
  const editor = site.as('editor');
  const route = `/wp/v2/posts/${(await site.post(item)).id}`;
  expect((await editor.rest(route)).body.status).toBe('future');

  await advance(2 * 86_400 - 60);
  await bridge.idle();
  expect((await editor.rest(route)).body.status).toBe('future');

  await advance(61);
  await bridge.idle();
  expect(await site.post(item)).toMatchObject({ status: 'publish', date: item.ambargo });
  expect(await deliver(created(story()))).toBe(200);
  expect((await bridge.run(['doctor'])).stdout).toMatch(/ok +site clock[^]*ok +agency clock/);
});
