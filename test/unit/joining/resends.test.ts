import { expect, test, vi } from 'vitest';
import { requireStory } from '../../../bridge/src/cli/database/archived-story.ts';
import { hasTakenCopy, indexNewest } from '../../../bridge/src/desk/indexing.ts';
import { clock } from '../../../bridge/src/model/clock.ts';
import { storyFilter } from '../../../bridge/src/protocol/admin/route.ts';
import { acceptVersion } from '../../../bridge/src/stories/accept.ts';
import { replayStory } from '../../../bridge/src/stories/actions.ts';
import { decideAction } from '../../../bridge/src/stories/desk-actions.ts';
import { chooseJoining, undoJoining } from '../../../bridge/src/stories/joining/choices.ts';
import { paragraphs } from '../../support/agency/stories.ts';
import { ninjs1 } from '../../support/wires/documents.ts';
import { sampleStory } from '../render/sample.ts';
import { crash, inMinutes, item, MORE, openWire, permutations, photo } from './wire.ts';

const [OPENING = ''] = crash(12);
const sendings = () => [
  item('flash', [OPENING], { title: OPENING, urgency: 1 }),
  item('photo', crash(12), { photo: photo('otobüs') }),
  item('video', crash(12).slice(0, 2), { photo: photo('yol') }),
];

test.each(permutations([0, 1, 2]))(
  'a flash, a story and a part of it are one whole post, in the order %i %i %i',
  (...order) => {
    const { send, live, photosOf, newsroom } = openWire();
    const all = sendings();
    const stories = order.map((at) => all[at]!);
    send(...stories);
    const { id } = stories[0]!;
    const version = newsroom.ledger.get(`ajans:${id}`)!.version;

    // The feed goes on listing all three.
    for (let polls = 0; polls < 2; polls++) {
      clock.advance(11 * 60_000);
      send(...all);
    }
    expect(live()).toEqual({ [id]: crash(12) });
    expect(photosOf(id).sort()).toEqual(['otobüs', 'yol']);
    expect([
      newsroom.ledger.get(`ajans:${id}`)!.version,
      newsroom.store.storyList.countNeedingAttention(),
    ]).toEqual([version, 0]);
  },
);

test('three numbers in one document are one post', () => {
  const { newsroom, live } = openWire();
  newsroom.receive(JSON.stringify(sendings().map(ninjs1)));
  newsroom.work();
  expect(live()).toEqual({ flash: crash(12) });
});

test.each(['first', 'second'])(
  'a correction, a withholding and a kill under the %s number reach the post',
  (id) => {
    const { send, live, attention } = openWire();
    send(item('first', crash(12)), item('second', [...crash(12), MORE]), item(id, crash(2)));
    expect(live()).toEqual({ first: crash(2) });
    send(item(id, crash(2), { status: 'withheld' }));
    expect(live()).toEqual({});
    send(item(id, crash(2)));
    expect(live()).toEqual({ first: crash(2) });
    send(item(id, [], { status: 'canceled' }));
    expect([live(), attention('first', 'second')]).toEqual([{}, [null, null]]);
  },
);

test('a change under the earlier number counts though its time stays', () => {
  const { send, live } = openWire();
  const first = item('first', crash(12));
  send(first, item('second', [...crash(12), MORE]), { ...first, paragraphs: crash(2) });
  expect(live()).toEqual({ first: crash(2) });
});

const NOTE = 'Sayın abonelerimiz, haberimizi yaralı sayısını düzelterek yeniden geçiyoruz.';
const correction = (id: string, text: string[]) =>
  item(id, [NOTE, ...text], { title: '(DÜZELTME) Otobüs devrildi' });

test.each([true, false])(
  'a marked correction replaces its story, even with less text (resends: %s)',
  (resends) => {
    const { send, live, newsroom } = openWire({ resends });
    newsroom.store.settings.change({ holdDuplicates: true });
    send(
      item('first', crash(12)),
      item('other', crash(7, 'Gemerek')),
      correction('fixed', crash(2).slice(0, 2)),
    );
    expect(live()).toEqual({ first: crash(2).slice(0, 2), other: crash(7, 'Gemerek') });
    expect([
      newsroom.posts.get('ajans:first')!.title,
      newsroom.store.storyList.countNeedingAttention(),
    ]).toEqual(['Otobüs devrildi', 0]);
  },
);

test('a story that arrives after its correction, or is sent again uncorrected, does not undo it', () => {
  const { send, live, record } = openWire();
  const [first, fixed] = [item('first', crash(12)), correction('fixed', crash(2))];
  send(fixed, first, item('video', crash(12)));
  expect([live(), record('first').state, record('video').attention]).toEqual([
    { fixed: crash(2) },
    'joined',
    'may_continue',
  ]);
});

test('a kill in words under a joined number withholds the post', () => {
  const { send, record } = openWire();
  send(
    item('first', crash(12)),
    item('second', crash(12)),
    item('second', crash(12), { title: '(İPTAL) Otobüs devrildi' }),
  );
  expect(record('first')).toMatchObject({ embargo: { kind: 'withheld' }, attention: 'kill_in_words' });
});

test('a paragraph that the agency cuts under the earlier number leaves the post', () => {
  const { send, live } = openWire();
  send(item('first', [...crash(12), MORE]), item('second', [...crash(12), MORE]), item('first', crash(12)));
  expect(live()).toEqual({ first: crash(12) });
});

test('a photo that is added to the flash does not bring the flash back', () => {
  const { send, live, photosOf } = openWire();
  send(...sendings().slice(0, 2), item('flash', [OPENING], { title: OPENING, photo: photo('ilk') }));
  expect([live(), photosOf('flash')]).toEqual([{ flash: crash(12) }, ['otobüs', 'ilk']]);
});

test('an outdated figure does not return with a change under the earlier number', () => {
  const { send, live, attention, choose } = openWire();
  send(item('first', crash(12)), item('second', crash(15), { title: 'Otobüs devrildi (2)' }));
  send(item('first', [...crash(12), MORE]));
  expect([live(), attention('first')]).toEqual([{ first: crash(15) }, ['may_be_continued']]);
  choose('second', 'replace');
  expect([live(), attention('first', 'second')]).toEqual([{ first: crash(15) }, [null, null]]);
});

test('a resend of a cancelled story is not published, and a likeness lifts no embargo', () => {
  const { send, live, attention } = openWire();
  send(item('killed', crash(12)), item('killed', [], { status: 'canceled' }), item('again', crash(12)));
  send(item('early', crash(3, 'Hafik'), { embargo: inMinutes(60) }), item('free', crash(3, 'Hafik')));
  expect([live(), attention('killed')]).toEqual([{}, ['newer_than_cancellation']]);
});

test('nothing is joined across agencies, after a day, or for a source that does not resend', () => {
  const { send, live, newsroom } = openWire();
  send(item('first', crash(12)));
  const body = Buffer.from(JSON.stringify(ninjs1(item('theirs', crash(12)))));
  newsroom.store.deliveries.add({ source: 'wire:rakip', webhookId: null, body });
  newsroom.readUnread();
  clock.advance(25 * 3_600_000);
  send(item('tomorrow', crash(12)));
  expect(Object.keys(live()).sort()).toEqual(['first', 'rakip:theirs', 'tomorrow']);

  const plain = openWire({ resends: false });
  plain.send(item('first', crash(12)), item('second', crash(12)));
  expect(Object.keys(plain.live())).toEqual(['first', 'second']);
});

test("holdDuplicates does not hold a source's own copy with another figure, but holds another agency's", () => {
  const { send, newsroom } = openWire({ resends: false });
  const text = (dead: number) => [...crash(2), `Kazada ${dead} kişi hayatını kaybetti.`];
  send(item('first', text(12), { title: 'Otobüs devrildi: 12 ölü' }));
  indexNewest(newsroom.store);
  send(item('same', text(12), { title: 'D-100 yolunda kaza' }), item('corrected', text(2)));
  expect(['same', 'corrected'].map((id) => hasTakenCopy(newsroom.store, `ajans:${id}`))).toEqual([
    true,
    false,
  ]);

  const fromYha = sampleStory({ body: paragraphs(...text(9)) });
  acceptVersion(newsroom.store, fromYha, { source: 'webhook', sentAt: clock.now(), archiveOnly: false });
  expect(hasTakenCopy(newsroom.store, fromYha.no)).toBe(true);
});

test('either number finds the story, on the desk and in the commands', () => {
  const { send, newsroom, live } = openWire();
  const { store } = newsroom;
  send(item('ilknumara', crash(12)), item('sonnumara', [...crash(12), MORE]));
  while (indexNewest(store));
  const listed = (search: string) =>
    store.storyList.newest(storyFilter.parse({ search }), 10).map(({ no }) => no);
  expect(['', 'otobüs', 'ajans:sonnumara'].map(listed)).toEqual(Array(3).fill(['ajans:ilknumara']));
  expect(requireStory(store, 'ajans:sonnumara').no).toBe('ajans:ilknumara');

  replayStory(store, 'ajans:sonnumara', null);
  expect(store.deliveries.countUnread()).toBe(2);
  newsroom.readUnread();
  newsroom.work();
  expect(live()).toEqual({ ilknumara: [...crash(12), MORE] });
});

function unsurePair() {
  const wire = openWire();
  wire.send(
    item('first', crash(12), { photo: photo('otobüs') }),
    item('second', crash(15), { photo: photo('yol') }),
  );
  return wire;
}

test.each([
  ['replace', { first: crash(15) }, ['yol', 'otobüs']],
  ['append', { first: [...crash(12), crash(15)[0]] }, ['otobüs', 'yol']],
  ['photos', { first: crash(12) }, ['otobüs', 'yol']],
  ['apart', { first: crash(12), second: crash(15) }, ['otobüs']],
] as const)('an unsure number waits until an editor chooses: %s', (choice, posts, photos) => {
  const { live, attention, record, choose, photosOf, newsroom } = unsurePair();
  expect([live(), attention('first', 'second'), record('second').state]).toEqual([
    { first: crash(12) },
    ['may_be_continued', 'may_continue'],
    'desk',
  ]);
  expect([choose('second', choice), choose('second', 'replace')]).toEqual([true, false]);
  expect([live(), photosOf('first'), attention('first', 'second')]).toEqual([posts, photos, [null, null]]);
  expect(newsroom.store.history.of('ajans:first')).toContainEqual(
    expect.objectContaining({ action: choice === 'apart' ? 'kept_apart' : 'joined', actor: 'Editör' }),
  );

  expect(undoJoining(newsroom.store, 'ajans:second', 'Editör')).toBe(choice !== 'apart');
  newsroom.work();
  expect([live().first, photosOf('first')]).toEqual([crash(12), ['otobüs']]);
});

test('a waiting number cannot be picked, dismissed, or decided on a text that has changed since', () => {
  const { send, newsroom, live } = unsurePair();
  const { store } = newsroom;
  const no = 'ajans:second';
  const story = { no, version: 1, reasons: [], answered: [], categoryId: null, media: null, placements: [] };
  for (const action of ['publish', 'dismiss'] as const) {
    const decision = decideAction(
      store,
      action,
      story,
      { editors: [], hasTrash: true },
      { id: 2, name: 'Editör' },
    );
    expect(decision).toMatchObject({ outcome: 'refused', reason: 'may_continue' });
  }
  send(item('second', crash(16)));
  expect(chooseJoining(store, { no, choice: 'replace', version: 1, storyVersion: 1 }, 'Editör')).toBe(false);
  expect(live()).toEqual({ first: crash(12) });

  replayStory(store, no, null);
  newsroom.work();
  expect([Object.keys(live()), store.storyList.countNeedingAttention()]).toEqual([['first', 'second'], 0]);
});

test('the resend of a waiting number waits with it, and what was appended outlasts a repeat', () => {
  const { send, live, choose, photosOf, newsroom } = unsurePair();
  send(item('third', crash(15), { photo: photo('vinç') }));
  expect([live(), newsroom.store.storyList.countNeedingAttention()]).toEqual([{ first: crash(12) }, 2]);
  choose('second', 'replace');
  send(item('addition', [MORE], { title: 'Otobüs devrildi / Ek bilgi' }));
  choose('addition', 'append');
  send(item('video', crash(15)));
  expect([live(), photosOf('first').sort()]).toEqual([
    { first: [...crash(15), MORE] },
    ['otobüs', 'vinç', 'yol'],
  ]);
  send(item('third', [], { status: 'canceled' }));
  expect(live()).toEqual({});
});

test('new words under a number whose photos alone were taken go to a person again', () => {
  const { send, live, choose, attention } = unsurePair();
  choose('second', 'photos');
  send(item('second', crash(2)));
  expect([live(), attention('first')]).toEqual([{ first: crash(12) }, ['may_be_continued']]);
});

test('among many stories of one formula, a resend finds its own, and each costs the same', () => {
  const { read, newsroom } = openWire();
  const { store } = newsroom;
  const place = (at: number) => `Köy${[...String(at)].map((digit) => 'abcdefghjk'[Number(digit)]).join('')}`;
  const routine = (id: string, at: number) => item(id, crash(at, place(at)));
  const reads = vi.spyOn(store.db, 'all');
  const rowsFor = (from: number, to: number) => {
    reads.mockClear();
    for (let at = from; at < to; at++) read(routine(`r${at}`, at));
    return reads.mock.results.reduce((sum, { value }) => sum + value.length, 0) / (to - from);
  };
  rowsFor(0, 20);
  const early = rowsFor(20, 40);
  rowsFor(40, 100);
  expect(rowsFor(100, 120)).toBeLessThan(early * 1.2);
  read(routine('again', 33));
  expect([store.joinings.storyOf('ajans:again'), store.storyList.countNeedingAttention()]).toEqual([
    'ajans:r33',
    0,
  ]);
});
