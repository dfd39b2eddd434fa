import type { Provided } from './blocks.ts';

/** Providers that WordPress embeds by itself. Each pattern is tried on a frame's or a quoted post's host and path. */
const PROVIDERS: (Omit<Provided, 'url'> & { pattern: RegExp; page: string })[] = [
  {
    provider: 'youtube',
    type: 'video',
    pattern: /^youtube(?:-nocookie)?\.com\/embed\/(?!videoseries|live_stream)([\w-]{11})$/,
    page: 'https://www.youtube.com/watch?v=$1',
  },
  {
    provider: 'vimeo',
    type: 'video',
    pattern: /^player\.vimeo\.com\/video\/(\d+)$/,
    page: 'https://vimeo.com/$1',
  },
  {
    provider: 'dailymotion',
    type: 'video',
    pattern: /^dailymotion\.com\/embed\/video\/(\w+)$/,
    page: 'https://www.dailymotion.com/video/$1',
  },
  {
    provider: 'twitter',
    type: 'rich',
    pattern: /^(?:twitter|x)\.com\/(\w+)\/status\/(\d+)$/,
    page: 'https://twitter.com/$1/status/$2',
  },
  {
    provider: 'tiktok',
    type: 'video',
    pattern: /^tiktok\.com\/(@[\w.]+\/video\/\d+)$/,
    page: 'https://www.tiktok.com/$1',
  },
  {
    provider: 'spotify',
    type: 'rich',
    pattern: /^open\.spotify\.com\/embed\/(\w+\/\w+)$/,
    page: 'https://open.spotify.com/$1',
  },
];

export function providedAt(address: string): Provided | null {
  const url = URL.parse(address.trim().replace(/^\/\//, 'https://'));
  const place = url ? (url.host + url.pathname).replace(/^www\.|\/$/g, '') : '';
  const known = PROVIDERS.find(({ pattern }) => pattern.test(place));
  return known
    ? { provider: known.provider, type: known.type, url: place.replace(known.pattern, known.page) }
    : null;
}
