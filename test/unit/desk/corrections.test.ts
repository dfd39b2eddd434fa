import { expect, test } from 'vitest';
import { clock } from '../../../bridge/src/model/clock.ts';
import { acceptVersion } from '../../../bridge/src/stories/accept.ts';
import { sampleStory } from '../render/sample.ts';
import { fire, numbers, openDesk } from './wire.ts';

test.each([{}, { search: 'depo' }])(
  'the desk (%j) keeps a corrected story until the rules have decided about it again',
  (filter) => {
    const { arrive, editor, store } = openDesk();
    const desk = () => numbers(editor('stories/list', { view: 'desk', ...filter }).rows);
    function send(no: string, version: number, place: string) {
      clock.advance(1000);
      const story = sampleStory({ no, version, lead: '', body: `<p>${fire(place)}</p>` });
      acceptVersion(store, story, { source: 'webhook', sentAt: clock.now(), archiveOnly: false });
    }
    for (const no of ['first', 'copy']) {
      arrive(no, fire('Kars’ta'), { source: no });
      store.history.add(no, 'left_on_desk', { version: 1 });
    }
    store.stories.setImportMode('first', 'passed');
    send('copy', 2, 'Kars’ta');
    send('never-on-desk', 1, 'Rize’de');
    clock.advance(1000);
    arrive('newest', 'Depo açıldı.');

    expect(store.stories.find('copy').state).toBe('queued');
    expect(desk()).toEqual(['newest', 'copy']);
    store.stories.setImportMode('copy', 'skipped');
    expect(desk()).toEqual(['newest']);
  },
);
