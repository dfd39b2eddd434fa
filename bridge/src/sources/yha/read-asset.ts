import type { WireContent } from '../../model/event.ts';
import type { Asset } from '../../model/story.ts';
import { isEmpty, type JsonObject, pick } from '../json.ts';
import { isOneOf, readLine } from '../values.ts';
import type { Profile } from './profile.ts';
import { findUnmappedEmbargo, readEmbargo } from './read-embargo.ts';
import { type Identity, unreadableField } from './unreadable.ts';

/** `payload` is all that came with the asset, which is searched for an embargo too. */
export function readAsset(
  item: JsonObject,
  identity: Identity,
  payload: unknown,
  profile: Profile,
): WireContent {
  const paths = profile.asset;
  const line = (field: keyof typeof paths) => readLine(pick(item, paths[field])) ?? '';
  const missing = (field: keyof typeof paths, expected: 'key' | 'version' | 'text' | 'kind') =>
    unreadableField({ field: `asset.${field}`, paths: paths[field], expected }, item, identity);

  const kind = readKind(pick(item, paths.kind), profile);
  if (identity.subject === null) return missing('id', 'key');
  if (identity.version === null) return missing('version', 'version');
  if (line('url') === '') return missing('url', 'text');
  if (kind === null) return missing('kind', 'kind');

  const unmapped = findUnmappedEmbargo(payload, [[item, paths.embargo]], profile.notEmbargo);
  const asset: Asset = {
    id: identity.subject.key,
    version: identity.version,
    kind,
    url: line('url'),
    title: line('title'),
    caption: line('caption'),
    credit: line('credit'),
    embargo: readEmbargo(item, paths.embargo, unmapped),
  };
  return { kind: 'asset', asset };
}

function readKind(value: unknown, { values }: Profile): Asset['kind'] | null {
  if (isEmpty(value) || isOneOf(value, values.photo)) return 'photo';
  return isOneOf(value, values.video) ? 'video' : null;
}
