import { describe, expect, test } from 'vitest';
import { decideNewPost } from '../../../bridge/src/decide/creation.ts';
import { settingsSchema } from '../../../bridge/src/model/settings.ts';
import { sampleStory } from '../render/sample.ts';

const now = Date.parse('2026-10-07T12:00:00Z');
const MINUTE = 60_000;

function decide({ story = {}, settings = {}, ageMinutes = 0 }) {
  const version = { story: sampleStory(story), sentAt: now - ageMinutes * MINUTE, receivedAt: now };
  return decideNewPost(version, settingsSchema.parse(settings), now);
}

test('a new story is a draft unless the settings say otherwise', () => {
  expect(decide({}).creation.status).toBe('draft');
  expect(decide({ settings: { newStoryStatus: 'pending' } }).creation.status).toBe('pending');
  expect(decide({ settings: { newStoryStatus: 'publish' } })).toMatchObject({
    draftReasons: [],
    creation: { status: 'publish' },
  });
});

describe.each([
  ['usage_note', { story: { usageNote: 'Yalnız basılı yayın için.' } }, { holdUsageNotes: false }],
  ['too_old', { ageMinutes: 121 }, { maxAgeMinutes: 0 }],
  ['unconfirmed_profile', { story: { embargoFieldSeen: false } }, { profileConfirmed: true }],
  ['desk_switch', { settings: { publishingHeld: true } }, { publishingHeld: false }],
])('the reason %s', (reason, situation, lifted) => {
  const publishAll = {
    rules: [{ name: 'Hepsi', when: {}, then: { status: 'publish' } }],
    ...situation.settings,
  };

  test('outranks a rule that publishes', () => {
    expect(decide({ ...situation, settings: publishAll })).toMatchObject({
      draftReasons: [reason],
      creation: { status: 'draft' },
    });
  });

  test('is lifted by its setting', () => {
    expect(decide({ ...situation, settings: { ...publishAll, ...lifted } }).creation.status).toBe('publish');
  });
});

test.each(['publish', 'pending'])(
  'an unreadable embargo makes a draft of what would be %s',
  (newStoryStatus) => {
    const story = { embargo: { kind: 'unreadable', text: 'yarın' } };
    expect(decide({ story, settings: { newStoryStatus } }).creation.status).toBe('draft');
  },
);

test("the date is the agency's, but never in the future nor before the embargo's end", () => {
  expect(decide({ ageMinutes: 30 }).creation.date).toBe('2026-10-07T11:30:00.000Z');
  expect(decide({ ageMinutes: 0.005 }).creation.date).toBe('2026-10-07T11:59:59.000Z');
  expect(decide({ ageMinutes: -4 }).creation.date).toBe('2026-10-07T12:00:00.000Z');
  const story = { embargo: { kind: 'until', at: '2026-10-07T11:45:00.000Z' } };
  expect(decide({ story, ageMinutes: 30 }).creation.date).toBe('2026-10-07T11:45:00.000Z');
});

test('a rule sets what it names, and the settings the rest', () => {
  const rules = [{ name: 'Yurt', when: { categories: ['YURT'] }, then: { author: 9, addTags: ['ajans'] } }];
  expect(
    decide({ settings: { rules, author: 4, postType: 'haber', newStoryStatus: 'pending' } }),
  ).toMatchObject({
    rule: 'Yurt',
    creation: { author: 9, postType: 'haber', status: 'pending', extraTags: ['ajans'] },
  });
});

test.each([
  ['23:30', '23:45', false],
  ['18:00', '23:45', true],
  ['06:30', '09:00', true],
])('a story from %s, corrected at %s, waits on a desk that publishes by night: %s', (first, last, waits) => {
  const at = (time: string) => Date.parse(`2026-10-07T${time}+03:00`);
  const rules = [{ name: 'Gece', when: { hours: ['23-07'] }, then: { status: 'publish' } }];
  const settings = settingsSchema.parse({ newStoryStatus: 'desk', rules });
  const version = { story: sampleStory(), sentAt: at(last), receivedAt: at(last) };
  const circumstances = { timeZone: 'Europe/Istanbul', firstSeenAt: at(first) };
  expect(decideNewPost(version, settings, at(last), circumstances).leaveOnDesk).toBe(waits);
});

test('placements add up, and outrank the rules', () => {
  const settings = settingsSchema.parse({
    placements: [
      { name: 'Manşet', setMeta: { yer: 'manset' }, addTerms: [{ taxonomy: 'vitrin', name: 'Üst' }] },
      { name: 'Sürmanşet', postType: 'surmanset', setMeta: { yer: 'sur' }, addCategories: [7] },
      { name: 'Köşe', addTags: ['köşe'] },
    ],
    rules: [{ name: 'Hepsi', when: {}, then: { postType: 'haber', setMeta: { yer: 'akis', ajans: '1' } } }],
  });
  const version = { story: sampleStory(), sentAt: now, receivedAt: now };
  expect(
    decideNewPost(version, settings, now, { placements: ['Sürmanşet', 'Manşet'] }).creation,
  ).toMatchObject({
    postType: 'surmanset',
    ruleMeta: { yer: 'manset', ajans: '1' },
    extraCategories: [7],
    extraTags: [],
    placedTerms: [{ taxonomy: 'vitrin', name: 'Üst' }],
  });
});
