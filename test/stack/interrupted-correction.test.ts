import { expect, test } from 'vitest';
import { paragraphBlocks, storyWrite } from '../support/link-client.ts';
import { useSite } from '../support/use.ts';

const { site, link } = await useSite({ kind: 'stack' });

test.each([
  ['before', 'pre_post_update'],
  ['after', 'clean_post_cache'],
])('an edited post takes the next correction when PHP died just %s saving the last', async (when, hook) => {
  const { no } = storyWrite();
  const write = (version: number) =>
    link.write(
      storyWrite({ no, version, text: { body: paragraphBlocks('Giriş.', 'Ara.', `Sürüm ${version}.`) } }),
    );
  await write(1);
  const { id, content } = await site.post({ no });
  await site
    .as('editor')
    .rest(`/wp/v2/posts/${id}`, { content: content.replace('Giriş.', 'Bizim girişimiz.') });

  const mend = site.muPlugin(`add_action('${hook}', fn ($id) => $id === ${id} && exit);`);
  await expect(write(2)).rejects.toThrow();
  mend();
  expect((await site.post({ no })).content).toContain(when === 'before' ? 'Sürüm 1.' : 'Sürüm 2.');

  expect(await write(3)).toMatchObject({ outcome: 'updated', entry: { held: false } });
  expect((await site.post({ no })).content).toMatch(/Bizim girişimiz\.[^]*Sürüm 3\./);
});
