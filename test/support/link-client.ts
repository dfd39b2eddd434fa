import { randomUUID } from 'node:crypto';
import { LINK_PROTOCOL, type StoryWrite } from '../../bridge/src/protocol/link.ts';
import { storyNumber } from './agency/stories.ts';
import { hmac, unixSeconds } from './signing.ts';

export interface Signing {
  key: string;
  direction: 'to-site' | 'to-bridge';
  /** As it is signed: `link/write`. */
  route: string;
  /** The site's identity. Null sends none, as the ping that pairs does. */
  home: string | null;
  timestamp?: number | string;
  nonce?: string;
  protocol?: number;
}

export const identityOf = (siteUrl: string) => siteUrl.replace(/^https?:\/\//, '');

export function linkHeaders(signing: Signing, body: string) {
  const {
    key,
    direction,
    route,
    timestamp = unixSeconds(),
    nonce = randomUUID(),
    protocol = LINK_PROTOCOL,
  } = signing;
  const home = encodeURIComponent(signing.home ?? '');
  return {
    'x-yha-protocol': String(protocol),
    'x-yha-timestamp': String(timestamp),
    'x-yha-nonce': nonce,
    ...(home && { 'x-yha-home': home }),
    'x-yha-signature': hmac(key, `${direction}\n${route}\n${timestamp}\n${nonce}\n${home}\n`, body),
  };
}

/** `body` is null when the reply is not JSON. */
export async function readReply(reply: Response) {
  const text = await reply.text();
  try {
    return { status: reply.status, text, body: JSON.parse(text) };
  } catch {
    return { status: reply.status, text, body: null };
  }
}

export function resultOf({ status, text, body }: Awaited<ReturnType<typeof readReply>>) {
  if (status === 200 && body && 'result' in body) return body.result;
  throw new Error(`The call was answered with status ${status}: ${text.slice(0, 1000)}`);
}

/** `file` makes the call an upload; `Signing`'s fields replace what would rightly be signed. */
type CallOptions = Partial<Signing> & { seenMark?: number; file?: Uint8Array };

/** Calls the plugin's signed routes in the bridge's place. */
export class LinkClient {
  constructor(
    private readonly siteUrl: string,
    readonly key: string,
  ) {}

  /** The whole reply, refusals too. `route` is what follows `link/`. */
  async request(route: string, payload: unknown = {}, { seenMark = 0, file, ...signing }: CallOptions = {}) {
    const envelope = JSON.stringify({ seenMark, payload });
    const home = identityOf(this.siteUrl);
    const headers = linkHeaders(
      { key: this.key, direction: 'to-site', route: `link/${route}`, home, ...signing },
      envelope,
    );
    const reply = await fetch(`${this.siteUrl}/index.php?rest_route=/yha-haber/v1/link/${route}`, {
      method: 'POST',
      headers: file ? headers : { ...headers, 'content-type': 'application/json' },
      body: file ? uploadForm(envelope, file) : envelope,
    });
    return readReply(reply);
  }

  /** The reply's `result`. A refusal throws. */
  async call(route: string, payload: unknown = {}, options: CallOptions = {}) {
    return resultOf(await this.request(route, payload, options));
  }

  /** Writes one story and gives its result. */
  async write(item: StoryWrite) {
    const [result] = await this.call('write', { items: [item], budgetMs: 60_000 });
    return result;
  }

  cancel({ no }: { no: string }, ids = [`cancellation-of-${no}`]) {
    return this.call('cancel', { no, ids, hadPost: false, adopted: null, assets: [] });
  }
}

function uploadForm(envelope: string, file: Uint8Array) {
  const form = new FormData();
  form.set('envelope', envelope);
  form.set('file', new Blob([file]), 'upload');
  return form;
}

export const paragraphBlocks = (...texts: string[]) =>
  texts.map((text) => `<!-- wp:paragraph -->\n<p>${text}</p>\n<!-- /wp:paragraph -->`).join('\n\n');

type Parts = 'creation' | 'text' | 'terms';
type WriteFields = Partial<Omit<StoryWrite, Parts>> & { [Part in Parts]?: Partial<StoryWrite[Part]> };

/** Version 1 of a new story, to be published. `creation`, `text` and `terms` may be given in part. */
export function storyWrite({ creation, text, terms, ...fields }: WriteFields = {}): StoryWrite {
  const no = fields.no ?? storyNumber();
  const slug = creation?.slug ?? `vapur-seferleri-${no.toLowerCase()}`;
  return {
    no,
    source: { id: 'yha', name: 'YHA' },
    version: 1,
    embargo: { kind: 'none' },
    usageNote: null,
    notes: [],
    flash: false,
    mayRelease: true,
    hadPost: false,
    adopted: null,
    reworded: true,
    meta: {},
    expiredMeta: [],
    revisions: [],
    revisionIds: [],
    pick: null,
    kills: [],
    media: [],
    ...fields,
    creation:
      creation === null
        ? null
        : {
            status: 'publish',
            slug,
            date: new Date().toISOString(),
            author: null,
            postType: 'post',
            extraCategories: [],
            extraTags: [],
            ...creation,
          },
    text: {
      title: `Vapur seferleri yeniden başladı ${no}`,
      excerpt: 'Sis öğleye doğru dağıldı.',
      body: paragraphBlocks('İlk vapur iskeleden ayrıldı.', 'Ek sefer konuldu.'),
      closing: paragraphBlocks('Kaynak: Yazar Haber Ajansı (YHA)'),
      ...text,
    },
    terms: {
      category: null,
      categoryId: null,
      createCategory: false,
      defaultCategoryId: null,
      tags: [],
      byField: {},
      ...terms,
    },
  };
}
