/** One of the sizes or encodings in which a photo or video is offered. */
export interface Rendition {
  address: string;
  /** Whatever the sender calls it, such as `rnd:highRes`. */
  label: string;
  /** A media type, where the sender gives one. */
  type: string;
  width: number;
  bytes: number;
}

export type MediaKind = 'photo' | 'video';

const FOR_THE_WEB = { photo: /jpe?g|png|webp|gif|avif/i, video: /mp4|webm/i };

/** What a media type, a format's word or a file's name says that the file is. */
export function kindOf(...hints: string[]): MediaKind | null {
  for (const hint of hints) {
    if (/^(?:image|photo|picture|graphic)|^[^?#]*\.(?:jpe?g|png|webp|gif|avif)(?:$|[?#])/i.test(hint))
      return 'photo';
    if (/^video|^[^?#]*\.(?:mp4|webm|mov|m4v)(?:$|[?#])/i.test(hint)) return 'video';
    if (/^(?:audio|text|document)/i.test(hint)) return null;
  }
  return null;
}

/** The largest clean copy that a browser can show. WordPress makes the smaller sizes itself. */
export function bestRendition<T extends Rendition>(renditions: T[], kind: MediaKind): T | undefined {
  const merits = ({ address, label, type, width, bytes }: T) => [
    Number(!/watermark/i.test(`${label} ${address}`)),
    Number(FOR_THE_WEB[kind].test(type) || (type === '' && !/\.(?:tiff?|eps|pdf)$/i.test(address))),
    Number(!/thumb/i.test(label)),
    width || 0,
    bytes || 0,
    Number(/original|main|base|high|hires/i.test(label)),
  ];
  const ranked = renditions
    .filter(({ address, type }) => address !== '' && (!type.includes('/') || fits(type, address, kind)))
    .map((rendition) => ({ rendition, merits: merits(rendition) }))
    .sort((a, b) => b.merits.map((merit, at) => merit - (a.merits[at] ?? 0)).find(Boolean) ?? 0);
  return ranked[0]?.rendition;
}

/** A video's renditions include its poster and its script. */
function fits(type: string, address: string, kind: MediaKind): boolean {
  return /octet-stream/i.test(type) || kindOf(type, address) === kind;
}
