import type { Config } from '../../config/config.ts';
import { mayFetch } from '../../media/source.ts';
import type { WireContent } from '../../model/event.ts';

export type MediaAccess = Pick<Config, 'api' | 'mediaHosts'>;

/** The hosts of a payload's photos and videos that the bridge would refuse to fetch from. */
export function hostsToAllow(content: WireContent, { api, mediaHosts }: MediaAccess): string[] {
  const assets =
    content.kind === 'story' ? content.story.media : content.kind === 'asset' ? [content.asset] : [];
  const base = api ? new URL(api.url) : undefined;
  const urls = assets.flatMap(({ url }) => URL.parse(url, base?.href) ?? []);
  return [
    ...new Set(
      urls.filter((url) => url.host !== '' && !mayFetch(url, base, mediaHosts)).map(({ host }) => host),
    ),
  ];
}
