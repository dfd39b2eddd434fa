import { expect, test } from 'vitest';
import { postedStory } from '../support/editing.ts';
import { useSite } from '../support/use.ts';

const linked = await useSite();
// Keeps each save open for long enough that the other side arrives in the middle of it.
linked.site.muPlugin(`add_action('pre_post_update', fn () => usleep(random_int(0, 80_000)));`);

test.each(['with', 'without'])(
  'a save %s a token and a correction at the same moment both stand',
  async (mode) => {
    for (let round = 0; round < 8; round++) {
      const story = await postedStory(linked, ['Yol kapandı.', '12 kişi yaralandı.']);
      const { content, yha_seen } = await story.open();
      const typed = {
        content: content.replace('Yol kapandı.', 'Yol kapalı.'),
        ...(mode === 'with' && { yha_seen }),
      };
      await Promise.all([story.save(typed), story.correct(['Yol kapandı.', '2 kişi yaralandı.'])]);
      expect(await story.body()).toEqual(['Yol kapalı.', '2 kişi yaralandı.']);
    }
  },
);
