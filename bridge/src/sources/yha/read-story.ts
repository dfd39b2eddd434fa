import type { WireContent } from '../../model/event.ts';
import { LIMITS } from '../../model/limits.ts';
import { YHA } from '../../model/source.ts';
import type { Asset, Story } from '../../model/story.ts';
import { keepTags } from '../../model/terms.ts';
import { isEmpty, isObject, type JsonObject, pick, valueAt } from '../json.ts';
import { describe, isOneOf, readLine, readText } from '../values.ts';
import { identify } from './identify.ts';
import type { Profile } from './profile.ts';
import { readAsset } from './read-asset.ts';
import { findUnmappedEmbargo, type MappedPaths, readEmbargo } from './read-embargo.ts';
import { type Identity, unreadableField } from './unreadable.ts';

/** `payload` is all that came with the story, which is searched for an embargo too. */
export function readStory(
  item: JsonObject,
  identity: Identity,
  payload: unknown,
  profile: Profile,
): WireContent {
  const paths = profile.story;
  const sent = (field: keyof typeof paths) => pick(item, paths[field]);
  const missing = (field: keyof typeof paths, expected: 'key' | 'version' | 'text') =>
    unreadableField({ field: `story.${field}`, paths: paths[field], expected }, item, identity);

  const title = readLine(sent('title'));
  const lead = readText(sent('lead'));
  const body = readText(sent('body'));
  if (identity.subject === null) return missing('no', 'key');
  if (identity.version === null) return missing('version', 'version');
  if (!title) return missing('title', 'text');
  if (lead === null) return missing('lead', 'text');
  if (body === null) return missing('body', 'text');

  const mediaSent = listOf(sent('media'));
  const tags = readTags(sent('tags'), profile);
  const media = readMedia(mediaSent, profile);
  const mapped = mediaSent.map((entry): MappedPaths => [entry, profile.asset.embargo]);
  const unmapped = findUnmappedEmbargo(payload, [[item, paths.embargo], ...mapped], profile.notEmbargo);

  const story: Story = {
    no: identity.subject.key,
    source: YHA.id,
    version: identity.version,
    title,
    lead,
    body,
    category: readTerm(listOf(sent('category'))[0], profile),
    tags: tags.kept,
    flash: sent('priority') === true || isOneOf(sent('priority'), profile.values.flash),
    embargo: readEmbargo(item, paths.embargo, unmapped),
    embargoFieldSeen: paths.embargo.some((path) => valueAt(item, path) !== undefined),
    // A note in a shape that we cannot read may still forbid publishing.
    usageNote: (readText(sent('usageNote')) ?? describe(sent('usageNote'))) || null,
    notes: [],
    expiresAt: null,
    fields: {},
    media: media.kept,
    leftOff: { tags: tags.leftOff, media: media.leftOff },
  };
  return { kind: 'story', story };
}

function listOf(value: unknown): unknown[] {
  return (Array.isArray(value) ? value : [value]).filter((entry) => !isEmpty(entry));
}

function readTerm(value: unknown, profile: Profile): string | null {
  const name = readLine(isObject(value) ? pick(value, profile.termName) : value);
  return name && name.length <= LIMITS.termLength ? name : null;
}

function readTags(value: unknown, profile: Profile): { kept: string[]; leftOff: number } {
  const entries = listOf(typeof value === 'string' ? value.split(/[,;\n]/) : value);
  return keepTags(entries.map((entry) => readTerm(entry, profile)));
}

function readMedia(entries: unknown[], profile: Profile): { kept: Asset[]; leftOff: number } {
  const kept = new Map<string, Asset>();
  let repeats = 0;
  for (const entry of entries.filter(isObject)) {
    if (kept.size === LIMITS.mediaPerStory) break;
    const identity = identify('asset', [entry], profile, 1);
    if (identity.subject === null) continue;
    const content = readAsset(entry, identity, entry, profile);
    if (content.kind !== 'asset') continue;
    if (kept.has(content.asset.id)) repeats++;
    else kept.set(content.asset.id, content.asset);
  }
  return { kept: [...kept.values()], leftOff: entries.length - repeats - kept.size };
}
