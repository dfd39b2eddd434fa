import { expect, test } from 'vitest';
import { checkSettings, findUnknownFields } from '../../../bridge/src/model/check-settings.ts';
import { COMMON_FIELDS } from '../../../bridge/src/model/own-fields.ts';

function refusalsOf(wanted: Record<string, unknown>) {
  const check = checkSettings(wanted);
  const problems = check.ok ? findUnknownFields(check.changes, [...COMMON_FIELDS, 'bölge']) : check.problems;
  return problems.map(({ path, code }) => `${path}: ${code}`);
}

const rule = (parts: object) => ({ rules: [{ name: 'A', when: {}, then: {}, ...parts }] });
const meta = (...keys: string[]) => ({ metaMap: keys.map((key) => ({ field: 'lead', key })) });

test.for<[Record<string, unknown>, string]>([
  [{ profile: { story: { title: [] } } }, 'profile.story.title: field_required'],
  [{ profile: { story: { body: [] } } }, 'profile.story.body: field_required'],
  [{ profile: { fields: { no: 'kod' } } }, 'profile.fields.no: taken_field_name'],
  [{ profile: { fields: { usageNote: 'not' } } }, 'profile.fields.usageNote: taken_field_name'],
  [{ profile: { fields: { 'il adı': 'il' } } }, 'profile.fields.il adı: bad_field_name'],
  [{ creditLine: '{il} / YHA' }, 'creditLine: unknown_field'],
  [{ creditLine: '{ city } / YHA' }, 'creditLine: unknown_field'],
  [{ creditLine: '{title}' }, 'creditLine: unknown_field'],
  [{ metaMap: [{ field: 'video', key: 'video' }] }, 'metaMap.0.field: unknown_field'],
  [{ taxonomyMap: [{ field: 'il', taxonomy: 'category' }] }, 'taxonomyMap.0.field: unknown_field'],
  [rule({ when: { fields: { il: 'İzmir' } } }), 'rules.0.when.fields.il: unknown_field'],
  [meta('manşet'), 'metaMap.0.key: bad_meta_key'],
  [meta('spot', 'Spot'), 'metaMap.1.key: repeated'],
  [rule({ then: { setMeta: { manşet: '1' } } }), 'rules.0.then.setMeta.manşet: bad_meta_key'],
  [rule({ then: { setMeta: { _thumbnail_id: '1' } } }), 'rules.0.then.setMeta._thumbnail_id: reserved'],
  [rule({ then: { setMeta: { spot: '1', Spot: '2' } } }), 'rules.0.then.setMeta.Spot: repeated'],
  [rule({ when: { hours: ['23-07', '07:00-07:00'] } }), 'rules.0.when.hours.1: bad_hours'],
  [rule({ when: { hours: ['22:00-25:00'] } }), 'rules.0.when.hours.0: bad_hours'],
  [rule({ when: { hours: ['gece'] } }), 'rules.0.when.hours.0: bad_hours'],
  [rule({ when: { days: ['Sat', 'pazar'] } }), 'rules.0.when.days.1: invalid_value'],
  [rule({ when: { withoutWords: ['*'] } }), 'rules.0.when.withoutWords.0: no_words'],
  [{ placements: [{ name: 'Manşet', addTags: [] }] }, 'placements.0.name: empty_placement'],
  [
    { placements: ['Manşet', 'MANŞET'].map((name) => ({ name, postType: 'a' })) },
    'placements.1.name: repeated',
  ],
  [
    { placements: [{ name: 'A', setMeta: { _yha_media: '1' } }] },
    'placements.0.setMeta._yha_media: reserved',
  ],
  [{ unattendedPhotos: 0.5 }, 'unattendedPhotos: invalid_type'],
])('%j is refused as %s', ([wanted, refusal]) => {
  expect(refusalsOf(wanted)).toEqual([refusal]);
});

test('fields that exist, and a profile with no lead, are accepted', () => {
  const wanted = {
    profile: { story: { lead: [] } },
    creditLine: '{bölge}, {city} / YHA',
    metaMap: ['flash', 'bölge', 'gallery.ids'].map((field, index) => ({ field, key: `alan_${index}` })),
  };
  expect(refusalsOf(wanted)).toEqual([]);
});
