import { expect, test } from 'vitest';
import { renderStory } from '../../bridge/src/render/text.ts';
import { useBrowser, useSite } from '../support/use.ts';
import { sampleStory } from '../unit/render/sample.ts';

const { site } = await useSite();
const browser = await useBrowser(site);
site.muPlugin(`
  add_shortcode('kutu', fn () => 'KUTU-ÇALIŞTI');
  add_filter('pre_oembed_result', fn () => 'GÖMÜLDÜ');`);

const EVERY_BLOCK = `
  <h1>Ara <i>başlık</i></h1><h4>Alt başlık</h4>
  <p><b>Kalın</b>, <s>eski</s>, m<sup>2</sup>, <code>kod</code>,<br>5&nbsp;km, 3 < 5 &amp; "Kars'ta" 😀</p>
  <p><a href="https://ajans.example/?a[kutu]=1&amp;b=2">Bağlantı</a> ve [kutu]</p>
  <p>https://video.example/1</p>
  <ul><li>Bir<ol start="3"><li>İki</li></ol></li><li><ul><li>Üç</li></ul></li></ul>
  <blockquote><h3>Açıklama</h3><p>Yollar açık.</p><ol><li>Dört</li></ol></blockquote>
  <hr>
  <table><caption>Kar kalınlığı</caption><tr><th>İlçe<th>cm<tr><th rowspan="2">Selim<td>40<tr><td></table>
  <table><tr><td colspan="2">Tek <b>hücre</b></table>`;

const WITH_MEANING = `<ol reversed start="5" type="A"><li>Bursa</li></ol><ol start="0"><li>Van</li></ol>
  <p dir="rtl">سلام <span dir="ltr">YHA</span></p>
  <figure><iframe src="https://www.youtube.com/embed/ab--efghijk"></iframe><figcaption>Yol</figcaption></figure>`;

async function openInEditor(body: string) {
  const { text } = renderStory(sampleStory({ body }), {
    lead: 'both',
    creditLine: 'Kaynak: YHA',
    embeds: true,
  });
  const post = { title: text.title, content: `${text.body}\n\n${text.closing}`, status: 'publish' };
  const { id, link } = (await site.as('editor').rest('/wp/v2/posts', post)).body;
  const { page, errors } = await browser.open('editor', `/wp-admin/post.php?post=${id}&action=edit`);
  await page.waitForFunction(() => wp.data?.select('core/block-editor')?.getBlockCount() > 0);
  return { page, errors, link, content: post.content };
}

test('the editor finds every block valid', async () => {
  const { page, errors, content } = await openInEditor(EVERY_BLOCK + WITH_MEANING);
  const blocks = await page.evaluate(() => {
    const editor = wp.data.select('core/block-editor');
    const all = editor.getBlocksByClientId(editor.getClientIdsWithDescendants());
    return all.map(({ name, isValid }) => ({ name, isValid }));
  });
  const written = [...content.matchAll(/<!-- wp:([\w-]+)/g)].map(([, name]) => `core/${name}`);
  expect(blocks).toEqual(written.map((name) => ({ name, isValid: true })));
  expect(errors).toEqual([]);
});

test("after an editor types and saves, the agency's shortcode and address are still text, and the editor's own runs", async () => {
  const { page, link } = await openInEditor('<p>Önce [kutu] sonra</p><p>https://video.example/1</p>');
  const paragraphs = page.frameLocator('[name="editor-canvas"]').locator('[data-type="core/paragraph"]');
  await paragraphs.filter({ hasText: 'Önce' }).click();
  await page.keyboard.press('End');
  await page.keyboard.type(' ek');
  await page.evaluate(async () => {
    const shortcode = wp.blocks.createBlock('core/shortcode', { text: '[kutu]' });
    wp.data.dispatch('core/block-editor').insertBlocks(shortcode);
    await wp.data.dispatch('core/editor').savePost();
  });

  const article = (await site.visitor.get(link)).text;
  expect(article.replace(/<[^>]*>/g, '')).toContain('Önce [kutu] sonra ek');
  expect(article.match(/KUTU-ÇALIŞTI/g)).toHaveLength(1);
  expect(article).not.toContain('GÖMÜLDÜ');
});
