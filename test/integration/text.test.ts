import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, onTestFinished, test } from 'vitest';
import { corrected, created, nextVersion, story, type Story } from '../support/agency/stories.ts';
import { userId } from '../support/site/user.ts';
import { useRig } from '../support/use.ts';

// An editor may post unfiltered HTML, so WordPress itself removes nothing.
const { site, send } = await useRig({ settings: { author: userId('editor') } });
site.muPlugin(`add_shortcode('kutu', fn () => 'KUTU-ÇALIŞTI');`);

const textOf = (html: string) => DomUtils.textContent(parseDocument(html));

async function publish(fields: Partial<Story>) {
  const item = story(fields);
  await send(created(item));
  const post = await site.post(item);
  const page = (await site.visitor.get(post.url)).text;
  return { item, post, page };
}

test('a script in the title, lead or body is inert', async () => {
  const script = '<script>zarar()</script>';
  const { page } = await publish({
    baslik: `Başlık ${script}`,
    spot: script,
    govde: `<p>Metin</p>${script}`,
  });
  expect(page).toContain('Başlık &lt;script&gt;zarar()');
  expect(page).not.toContain('<script>zarar');
});

test('signs read as sent', async () => {
  const [baslik, govde] = ['Ar&Ge payı 3 < 5 > 2', 'enflasyon <yüzde 5 olursa AC\\DC 😀 faiz iner'];
  const { page } = await publish({ baslik, govde: `<p>${govde}</p>` });
  expect(textOf(page)).toContain(baslik);
  expect(textOf(page)).toContain(govde);
});

test.each(['<div>Bir</div><div>İki</div>', 'Bir\r\nİki'])('%j is two paragraphs', async (govde) => {
  expect((await publish({ govde })).page).toMatch(/<p[^>]*>Bir<\/p>\s*<p[^>]*>İki<\/p>/);
});

test('shortcodes, blocks and page breaks in the text do not run', async () => {
  const govde = '<p>[kutu]</p><!-- wp:latest-posts /--><!--nextpage--><p>Son söz</p>';
  const { page, post } = await publish({ govde });
  expect(textOf(page)).toMatch(/\[kutu\]\s*Son söz/);
  expect(post.content).not.toMatch(/latest-posts|nextpage/);
});

test('a shortcode in a title does not run on a page that lists the story', async () => {
  await publish({ baslik: 'Listede [kutu]', spot: 'Özette [kutu]' });
  const content = '<!-- wp:latest-posts {"displayPostContent":true} /-->';
  const list = await site.as('editor').rest('/wp/v2/pages', { content, status: 'publish' });
  expect(textOf(list.body.content.rendered)).toMatch(/Listede \[kutu\].*Özette \[kutu\]/s);
});

test('an address alone in a paragraph is not fetched, on saving or on reading', async () => {
  const refuse = `add_filter('pre_http_request', function ($reply, $arguments, $url) {
    if (!str_contains($url, 'video.example')) return $reply;
    update_option('fetched', $url);
    return new WP_Error('refused');
  }, 10, 3);
  add_filter('http_request_host_is_external', '__return_true');`;
  onTestFinished(site.muPlugin(refuse));
  const { page } = await publish({ govde: '<p>https://video.example/1</p>' });
  expect(page).toContain('https://video.example/1');
  expect(await site.php(`return get_option('fetched');`)).toBe(false);

  await site.php(`apply_filters('the_content', '<p>https://video.example/bare</p>');`);
  expect(await site.php(`return get_option('fetched');`)).toContain('bare');
});

test('a decomposed title is stored composed, under a readable slug', async () => {
  const { post } = await publish({ baslik: '🔴 İğne 5 ₺ oldu'.normalize('NFD') });
  expect(post).toMatchObject({ title: '🔴 İğne 5 ₺ oldu', slug: 'igne-5-tl-oldu' });
});

test('version "10" comes after version "9"', async () => {
  const { item } = await publish({ surum_no: '9' });
  await send(corrected(nextVersion(item, { surum_no: '10', spot: 'Onuncu sürüm.' })));
  expect((await site.post(item)).excerpt).toBe('Onuncu sürüm.');
});

test("WordPress's own filter leaves every kind of block as it was rendered", async () => {
  const govde = `<h3>a</h3><ol start="2"><li>b<ul><li>[c]</li></ul></li></ol><hr><blockquote>d&nbsp;e</blockquote>
    <table><caption>f</caption><tr><th>g<tr><td colspan="2"><a href="tel:+900">h</a><br>i</table>`;
  const { post } = await publish({ govde });
  const kept = [
    '{"level":3}',
    'start="2"',
    'yha-literal',
    '<hr ',
    'd&nbsp;e',
    '<figcaption',
    'colspan="2"',
    'tel:+900',
  ];
  for (const markup of kept) expect(post.content).toContain(markup);
});
