import type { Subject } from '../../model/event.ts';
import { readKey, readVersion } from '../../model/identity.ts';
import { isEmpty, pick } from '../json.ts';
import type { Profile } from './profile.ts';
import type { Identity } from './unreadable.ts';

/** The profile's names, then the documented ones, which a thin payload has whatever the profile says. */
export function identityPaths(type: Subject['type'], { story, asset }: Profile) {
  return {
    key: [...new Set(type === 'story' ? [...story.no, 'no'] : [...asset.id, 'id'])],
    version: [...new Set([...(type === 'story' ? story : asset).version, 'surum_no'])],
  };
}

/** `holders` are the item and what wraps it, innermost first. */
export function identify(
  type: Subject['type'],
  holders: unknown[],
  profile: Profile,
  unstatedVersion: number | null = null,
): Identity {
  const paths = identityPaths(type, profile);
  const find = (names: string[]) =>
    holders.map((holder) => pick(holder, names)).find((value) => !isEmpty(value));
  const key = readKey(find(paths.key));
  const version = find(paths.version);
  return {
    subject: key === null ? null : { type, key },
    version: version === undefined ? unstatedVersion : readVersion(version),
  };
}
