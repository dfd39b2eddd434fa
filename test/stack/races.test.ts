import fs from 'node:fs';
import path from 'node:path';
import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { paragraphBlocks, storyWrite } from '../support/link-client.ts';
import { databaseSocket } from '../support/site/database-servers.ts';
import { runPhp } from '../support/site/php.ts';
import { watchAnnouncements } from '../support/site/publishing.ts';
import { useSite } from '../support/use.ts';
import { inSeconds, until } from '../support/wait.ts';

const { site, link } = await useSite({ kind: 'stack' });
const wasAnnounced = watchAnnouncements(site);

type Write = ReturnType<typeof storyWrite>;

/** Repeats a call that found its story locked, as the bridge does. */
function insist(call: () => Promise<{ outcome: string }>) {
  return until('the story is not locked', async () => {
    const { outcome } = await call();
    return outcome === 'deferred' ? '' : outcome;
  });
}

const write = (item: Write) => insist(() => link.write(item));
const cancel = (item: Write) => insist(() => link.cancel(item));

const versionOf = ({ no }: Write, version: number, fields = {}) =>
  storyWrite({
    no,
    version,
    text: { body: paragraphBlocks('Giriş.', 'Gelişme.', `Sürüm ${version}.`) },
    ...fields,
  });

/** Stops the first request that reaches `hook`, so that another can be played against it. */
function pauseAt(hook: string) {
  const flag = path.join(site.folder, `paused-${randomUUID()}`);
  const resume = () => fs.writeFileSync(`${flag}-resumed`, '');
  const remove = site.muPlugin(`
    add_filter('${hook}', function ($value) {
      if (@mkdir('${flag}')) while (!file_exists('${flag}-resumed')) usleep(10_000);
      return $value;
    });`);
  onTestFinished(() => {
    resume();
    remove();
  });
  return { reached: () => until(`a request reaches ${hook}`, () => fs.existsSync(flag)), resume };
}

/** It does not load WordPress, which could wait for the same lock. */
const someoneWaitsForLock = () =>
  runPhp(
    site,
    `return (new mysqli(null, 'root', '', null, null, $socket))
      ->query("SELECT 1 FROM information_schema.PROCESSLIST WHERE STATE = 'User lock'")->num_rows > 0;`,
    { socket: databaseSocket(site) },
    { wordpress: false },
  );

/** Runs `second` while `first` stands at the pause. `first` goes on once `second` has ended or waits for it. */
async function overlap<First, Second>(
  pause: ReturnType<typeof pauseAt>,
  first: () => Promise<First>,
  second: () => Promise<Second>,
) {
  const firstResult = first();
  await pause.reached();
  let ended = false;
  const secondResult = second().finally(() => (ended = true));
  await until('the second request ends or waits', async () => ended || someoneWaitsForLock());
  pause.resume();
  return Promise.all([firstResult, secondResult]);
}

/** Before the save has taken the story's lock, and after it has but before the post's row is written. */
const MOMENTS = [
  ['has only read the post', 'wp_insert_post_empty_content'],
  ['is about to write the post', 'pre_post_update'],
] as const;

const editorSaves = (id: number, fields: object) => site.as('editor').rest(`/wp/v2/posts/${id}`, fields);

async function existing(fields = {}) {
  const item = versionOf(storyWrite(), 1, fields);
  await write(item);
  return { item, post: await site.post(item) };
}

test('of two requests that find the tables out of date, one upgrades them', async () => {
  const runs = path.join(site.folder, 'upgrades.log');
  onTestFinished(
    site.muPlugin(`add_filter('dbdelta_queries', function ($queries) {
      if (str_contains($queries[0], 'yha_stories (')) file_put_contents('${runs}', "upgraded\\n", FILE_APPEND);
      return $queries;
    }, 5);`),
  );
  const pause = pauseAt('dbdelta_create_queries');
  const visit = () => fetch(site.url).then(({ status }) => status);
  await site.php(`update_option('yha_bridge_schema', 1);`);
  const first = visit();
  await pause.reached();
  const second = visit();
  await until('the second request waits', someoneWaitsForLock);
  pause.resume();

  expect(await Promise.all([first, second])).toEqual([200, 200]);
  expect(fs.readFileSync(runs, 'utf8')).toBe('upgraded\n');
});

describe('writes at the same moment', () => {
  test('of one new story make one post', async () => {
    const item = storyWrite();
    const outcomes = await Promise.all(Array.from({ length: 7 }, () => write(item)));
    expect(outcomes.sort()).toEqual(['created', ...Array(6).fill('unchanged')]);
    expect(await site.posts(item)).toHaveLength(1);
  });

  test('of different versions leave the highest', async () => {
    const item = storyWrite();
    await Promise.all([4, 7, 1, 6, 2, 5, 3].map((version) => write(versionOf(item, version))));
    expect((await site.post(item)).content).toContain('Sürüm 7.');
  });

  test('of different stories make a shared new tag and category once', async () => {
    const terms = { category: 'Denizcilik', createCategory: true, tags: ['Lodos'] };
    const items = Array.from({ length: 7 }, () => storyWrite({ terms }));
    await Promise.all(items.map(write));

    const count = `return (int) $wpdb->get_var("SELECT COUNT(*) FROM $wpdb->terms WHERE name IN ('Denizcilik', 'Lodos')");`;
    expect(await site.php(count)).toBe(2);
    for (const item of items) {
      expect(await site.post(item)).toMatchObject({ categories: ['Denizcilik'], tags: ['Lodos'] });
    }
  });

  test('of numbers that differ only in case or accent make a post each', async () => {
    const items = ['H-sam', 'H-SAM', 'H-şam'].map((no) => storyWrite({ no, text: { title: 'Başlık' } }));
    expect(await Promise.all(items.map(write))).toEqual(['created', 'created', 'created']);
  });
});

test('a cancellation that meets the creation of its post withdraws it', async () => {
  const item = storyWrite();
  await overlap(
    pauseAt('wp_insert_post_empty_content'),
    () => write(item),
    () => cancel(item),
  );
  expect((await site.post(item)).status).toBe('trash');
});

test('a cancellation that meets the release of its post withdraws it', async () => {
  const { item } = await existing({ embargo: { kind: 'until', at: inSeconds(-5) }, mayRelease: false });
  const release = () => link.call('release', { items: [{ no: item.no, version: 1 }], budgetMs: 60_000 });
  await overlap(pauseAt('transition_post_status'), release, () => cancel(item));
  expect((await site.post(item)).status).toBe('trash');
});

test('a story that an editor is saving is deferred, and holds up no other', async () => {
  const { item, post } = await existing();
  const pause = pauseAt('pre_post_update');
  const saving = editorSaves(post.id, { excerpt: 'Bizim spotumuz.' });
  await pause.reached();
  const correction = versionOf(item, 2, { text: { excerpt: 'Ajansın spotu.' } });
  expect((await link.write(correction)).outcome).toBe('deferred');
  expect((await link.write(storyWrite())).outcome).toBe('created');

  pause.resume();
  await saving;
  expect(await write(correction)).toBe('held');
  expect((await site.post(item)).excerpt).toBe('Bizim spotumuz.');
});

test.for([
  ['a cancellation', cancel, 'trash'],
  [
    'an embargo',
    (item: Write) => write(versionOf(item, 2, { embargo: { kind: 'until', at: inSeconds(3600) } })),
    'future',
  ],
] as const)(
  'a Publish that %s overtakes announces nothing, and the editor is told',
  async ([, overtake, status]) => {
    const { item, post } = await existing({ creation: { status: 'draft' } });
    const publish = () => editorSaves(post.id, { status: 'publish' });
    const [saved] = await overlap(pauseAt('wp_insert_post_empty_content'), publish, () => overtake(item));
    expect(saved.body).toMatchObject({ status, yha_bridge_notice: expect.any(String) });
    expect(await wasAnnounced(post.id)).toBe(false);
  },
);

describe.for(MOMENTS)('while an editor’s save %s', ([, hook]) => {
  test('a cancellation wins over Publish', async () => {
    const { item, post } = await existing({ creation: { status: 'draft' } });
    await overlap(
      pauseAt(hook),
      () => editorSaves(post.id, { status: 'publish' }),
      () => cancel(item),
    );
    expect((await site.post(item)).status).toBe('trash');
  });

  test('a new embargo wins over Publish', async () => {
    const { item, post } = await existing({ creation: { status: 'draft' } });
    const at = inSeconds(3600);
    const embargoed = versionOf(item, 2, { embargo: { kind: 'until', at } });
    await overlap(
      pauseAt(hook),
      () => editorSaves(post.id, { status: 'publish' }),
      () => write(embargoed),
    );
    expect(await site.post(item)).toMatchObject({ status: 'future', date: at });
  });

  test('a withholding is not taken for the editor’s choice, so the story returns after it', async () => {
    const { item, post } = await existing();
    await overlap(
      pauseAt(hook),
      () => editorSaves(post.id, { excerpt: 'Bizim spotumuz.' }),
      () => write(versionOf(item, 2, { embargo: { kind: 'withheld' } })),
    );
    expect((await site.post(item)).status).toBe('draft');
    await write(versionOf(item, 3));
    expect(await site.post(item)).toMatchObject({ status: 'publish', excerpt: 'Bizim spotumuz.' });
  });

  test('the bridge’s change of text, status and date is not recorded as the editor’s', async () => {
    const { item, post } = await existing();
    await overlap(
      pauseAt(hook),
      () => editorSaves(post.id, { comment_status: 'closed' }),
      () => write(versionOf(item, 2, { embargo: { kind: 'until', at: inSeconds(3600) } })),
    );
    const journal: string[] = await site.php(
      'return $wpdb->get_col("SELECT line FROM {$wpdb->prefix}yha_journal");',
    );
    const actions = journal
      .map((line) => JSON.parse(line))
      .filter(({ no }) => no === item.no)
      .map(({ action }) => action);
    // An editor whose save comes second is told of the embargo.
    expect(actions).toEqual(hook === 'pre_post_update' ? [] : ['publish_refused']);
    expect((await link.write(versionOf(item, 2))).entry.edited).toBe(false);
  });

  test('a correction is not taken for the editor’s text, so their unsaved typing stays on offer', async () => {
    const { item, post } = await existing();
    await site.as('editor').rest(`/wp/v2/posts/${post.id}/autosaves`, { content: 'Yarım kalan cümle' });
    await overlap(
      pauseAt(hook),
      () => editorSaves(post.id, { comment_status: 'closed' }),
      () => write(versionOf(item, 2)),
    );
    const isOnOffer =
      'return wp_get_post_autosave($id)->post_modified_gmt > get_post($id)->post_modified_gmt;';
    expect(await site.php(isOnOffer, { id: post.id })).toBe(true);
  });

  test.for(['title', 'content'] as const)(
    'a correction and the change to the %s both stay',
    async (field) => {
      const { item, post } = await existing();
      const edit = { [field]: post[field].replace(/Giriş|Vapur/, 'Editörün sözü') };
      const [saved] = await overlap(
        pauseAt(hook),
        () => editorSaves(post.id, edit),
        () => write(versionOf(item, 2)),
      );

      expect(saved.status).toBe(200);
      const merged = await site.post(item);
      expect(merged[field]).toContain('Editörün sözü');
      expect(merged.content).toContain('Sürüm 2.');
    },
  );
});

describe.for(MOMENTS)('while a correction %s', ([, hook]) => {
  test('an editor’s change to another paragraph stays beside it', async () => {
    const { item, post } = await existing();
    const edit = { content: post.content.replace('Giriş', 'Editörün sözü') };
    const [, saved] = await overlap(
      pauseAt(hook),
      () => write(versionOf(item, 2)),
      () => editorSaves(post.id, edit),
    );

    expect(saved.status).toBe(200);
    const { content } = await site.post(item);
    expect(content).toContain('Editörün sözü');
    expect(content).toContain('Sürüm 2.');
  });

  test('an editor’s move to the trash stays', async () => {
    const { item, post } = await existing();
    const trash = () => site.as('editor').rest(`/wp/v2/posts/${post.id}`, undefined, 'DELETE');
    await overlap(pauseAt(hook), () => write(versionOf(item, 2)), trash);
    expect((await site.post(item)).status).toBe('trash');
  });
});
