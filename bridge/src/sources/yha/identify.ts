import type { Subject } from '../../model/event.ts';
import { readKey, readVersion } from '../../model/identity.ts';
import { isContainer } from '../json.ts';
import type { Envelope } from './envelope.ts';
import type { Profile } from './profile.ts';
import { Sent } from './sent.ts';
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
  holders: Sent[],
  profile: Profile,
  unstatedVersion: number | null = null,
): Identity {
  const paths = identityPaths(type, profile);
  const find = (names: string[]) => holders.flatMap((holder) => holder.pick(names))[0]?.value;
  const key = readKey(find(paths.key));
  const version = find(paths.version);
  return {
    subject: key === null ? null : { type, key },
    version: version === undefined ? unstatedVersion : readVersion(version),
  };
}

export function identifyIn(
  envelope: Envelope,
  type: Subject['type'],
  profile: Profile,
  unstatedVersion?: number | null,
): Identity {
  const item = envelope.item(type);
  const holders = [item && envelope.withSurroundings(item), envelope.event].map((holder) => new Sent(holder));
  return identify(type, holders, profile, unstatedVersion);
}

/** Notes that the item's number and version are not unused fields. */
export function takeIdentity(type: Subject['type'], item: Sent, profile: Profile): void {
  for (const paths of Object.values(identityPaths(type, profile))) {
    const [place] = item.pick(paths);
    if (!isContainer(place?.value)) place?.take();
  }
}
