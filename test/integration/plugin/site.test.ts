import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { storyWrite } from '../../support/link-client.ts';
import { useSite } from '../../support/use.ts';
import { inSeconds } from '../../support/wait.ts';

const { site, link } = await useSite();

const correct = (item, fields = {}) =>
  link.write({ ...item, version: 2, text: { ...item.text, excerpt: 'Yeni.' }, ...fields });
const page = async (item) => (await site.visitor.get((await site.post(item)).url)).text;

describe('hooks', () => {
  /** Gives the calls of the actions so far, each as its name and what `summary` makes of its arguments. */
  function record(actions: string[], summary: string) {
    const option = `calls_${randomUUID()}`;
    onTestFinished(
      site.muPlugin(`foreach (${JSON.stringify(actions)} as $action) add_action($action,
        fn (...$args) => update_option('${option}', [...get_option('${option}', []), [$action, ...${summary}]]), 10, 9);`),
    );
    return () => site.php(`return get_option('${option}');`);
  }

  test('a post is complete, and in the ledger, when it is first published', async () => {
    const calls = record(
      ['publish_post'],
      `[wp_get_post_categories($args[0], ['fields' => 'names']), wp_get_post_tags($args[0], ['fields' => 'names']),
        get_post_meta($args[0], 'spot', true), YhaBridge\\Ledger\\Ledger::numberOf($args[0])]`,
    );
    const terms = { category: 'Ulaşım', createCategory: true, tags: ['vapur'] };
    const item = storyWrite({ terms, meta: { spot: 'Sis' } });
    await link.write(item);
    expect(await calls()).toEqual([['publish_post', ['Ulaşım'], ['vapur'], 'Sis', item.no]]);
  });

  test("each step of a story's life fires its action once", async () => {
    const steps = [
      'story_imported',
      'story_released',
      'story_corrected',
      'before_withdraw',
      'story_cancelled',
    ];
    const calls = record(
      steps.map((step) => `yha_bridge_${step}`),
      '[get_post_status($args[0]), ...array_slice($args, 1)]',
    );
    const item = storyWrite({ embargo: { kind: 'until', at: inSeconds(3600) } });
    const lift = () => correct(item, { embargo: { kind: 'none' } });
    for (const step of [() => link.write(item), lift, () => link.cancel(item)]) {
      await step();
      await step();
    }
    expect(await calls()).toEqual([
      ['yha_bridge_story_imported', 'future', item.no, 1],
      ['yha_bridge_story_released', 'publish', item.no],
      ['yha_bridge_story_corrected', 'publish', item.no, 2, false],
      ['yha_bridge_before_withdraw', 'publish', item.no],
      ['yha_bridge_story_cancelled', 'trash', item.no],
    ]);
  });

  test('the filter shapes each version once, and cannot end an embargo', async () => {
    onTestFinished(
      site.muPlugin(`add_filter('yha_bridge_post_data', fn ($data) =>
        ['post_excerpt' => "YHA: {$data['post_excerpt']}", 'post_status' => 'publish', 'post_author' => 2] + $data);`),
    );
    const item = storyWrite({
      embargo: { kind: 'until', at: inSeconds(3600) },
      creation: { status: 'draft' },
    });
    await link.write(item);
    await correct(item);
    await correct(item);
    expect(await site.post(item)).toMatchObject({ excerpt: 'YHA: Yeni.', status: 'future', author: 2 });
  });
});

describe('what a visitor sees', () => {
  const show = (showTimes: boolean, correctionNotice: string) =>
    link.call('changes', {
      acknowledged: [],
      settings: { showTimes, correctionNotice, alertEmail: '', keepHistoryDays: 730, authorsRead: false },
    });

  test('the usage note is in no page, feed, reply or meta', async () => {
    const item = storyWrite({ usageNote: 'yalnizca-abonelere' });
    const id = (await link.write(item)).entry.postId;
    for (const address of [(await site.post(id)).url, '/feed/', `/?rest_route=/wp/v2/posts/${id}`]) {
      const { text } = await site.visitor.get(address);
      expect(text).toContain(item.no);
      expect(text).not.toContain(item.usageNote);
    }
    expect(JSON.stringify(await site.php('return get_post_meta($id);', { id }))).not.toContain(
      item.usageNote,
    );
  });

  test('times and the correction notice appear as set, and are not stored', async () => {
    const item = storyWrite({ creation: { date: '2025-03-01T09:30:00.000Z' } });
    await link.write(item);
    expect(await page(item)).not.toContain('First published');

    await show(true, 'Bu haber <b>düzeltildi</b>.');
    const first = await page(item);
    expect(first).toContain('First published: <time datetime="2025-03-01T12:30:00+03:00">');
    expect(first).not.toMatch(/Last updated|yha-correction/);

    await correct(item);
    expect(await page(item)).toMatch(/Last updated: <time[^]*Bu haber &lt;b&gt;düzeltildi/);
    expect((await site.post(item)).content).not.toMatch(/yha-times|yha-correction/);
  });

  test('a Turkish site shows the times in Turkish', async () => {
    onTestFinished(site.muPlugin(`add_filter('locale', fn () => 'tr_TR');`));
    await show(true, '');
    const item = storyWrite();
    await link.write(item);
    expect(await page(item)).toContain('İlk yayın: <time');
  });

  test('a version from before the story was public is no correction to readers', async () => {
    await show(false, 'Düzeltildi.');
    const item = storyWrite({ embargo: { kind: 'until', at: inSeconds(3600) } });
    await link.write(item);
    await correct(item, { embargo: { kind: 'none' } });
    expect(await page(item)).not.toContain('yha-correction');
  });

  test.each([
    [0, false],
    [1, true],
  ])("a story's page costs %i more queries with times set to %s", async (count, showTimes) => {
    await show(showTimes, '');
    const item = storyWrite();
    await link.write(item);
    onTestFinished(
      site.muPlugin(`
        $ours = 0;
        add_filter('query', function ($sql) use (&$ours) { $ours += (int) str_contains($sql, 'yha_'); return $sql; });
        add_action('shutdown', function () use (&$ours) { if (is_singular()) echo "[queries: $ours]"; });`),
    );
    expect(await page(item)).toContain(`[queries: ${count}]`);
  });
});

test('uninstalling keeps the posts and leaves no table or option', async () => {
  const item = storyWrite();
  await link.write(item);
  await site.php(
    `require_once ABSPATH . 'wp-admin/includes/plugin.php'; deactivate_plugins('yha-bridge/yha-bridge.php');`,
  );
  const left = await site.php(`
    require_once ABSPATH . 'wp-admin/includes/plugin.php';
    $names = fn () => array_values(preg_grep('/yha/', [
      ...$wpdb->get_col('SHOW TABLES'),
      ...$wpdb->get_col("SELECT option_name FROM $wpdb->options"),
    ]));
    $before = $names();
    uninstall_plugin('yha-bridge/yha-bridge.php');
    return ['before' => $before, 'after' => $names()];`);
  expect(left).toEqual({ before: expect.arrayContaining(['wp_yha_stories', 'yha_bridge_mark']), after: [] });
  expect(await site.isPublic(item)).toBe(true);
});
