import type { Wire } from '../../config/sources.ts';

const SECRET_KEY = /pass|pwd|sifre|şifre|parola|secret|token|key|auth|sig|^y$/i;
const LOOKS_RANDOM = /^(?=.*\d)(?=.*[a-z])(?:[a-z\d]{12,}|[a-f\d-]{36})$/i;
const MARK = /yha-secret-(\d+)-(\d)/g;

/** How a document may spell a secret. Only the second is still escaped once the document has been read. */
const SPELLINGS = [
  (secret: string) => secret,
  encodeURIComponent,
  (secret: string) => secret.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
];

/** Feeds repeat the login in their own address and in those of their photos. It is taken out before anything is stored. */
export class Secrets {
  readonly #secrets: string[];

  constructor(wire: Wire) {
    this.#secrets = wire.transport === 'poll' ? secretsOf(wire) : [];
  }

  mask(bytes: Uint8Array): Buffer {
    if (this.#secrets.length === 0) return Buffer.from(bytes);
    // Latin-1 gives one character for each byte, so the rest of the document stays as it is in any encoding.
    let text = Buffer.from(bytes).toString('latin1');
    for (const [index, secret] of this.#secrets.entries()) {
      for (const [spelling, spell] of SPELLINGS.entries()) {
        text = text.replace(patternFor(spell(secret)), `yha-secret-${index}-${spelling}`);
      }
    }
    return Buffer.from(text, 'latin1');
  }

  maskText(text: string): string {
    return this.mask(Buffer.from(text)).toString();
  }

  /** For the address of a file, at the moment when it is fetched. */
  unmask(address: string): string {
    return address.replace(MARK, (mark, index: string, spelling: string) => {
      const secret = this.#secrets[Number(index)] ?? mark;
      return spelling === '1' ? encodeURIComponent(secret) : secret;
    });
  }
}

function secretsOf({ url, login, preset }: Wire<'poll'>): string[] {
  const segments = url.pathname.split('/').filter(Boolean);
  const inQuery = [...url.searchParams].filter(
    ([key, value]) => SECRET_KEY.test(key) || LOOKS_RANDOM.test(value),
  );
  const isTokenLast = preset === 'dha' && segments.length >= 3;
  return [
    login?.password ?? '',
    ...inQuery.map(([, value]) => value),
    ...segments.filter(
      (segment, index) => LOOKS_RANDOM.test(segment) || (isTokenLast && index === segments.length - 1),
    ),
  ].filter(Boolean);
}

/** A short password may also be a word or a figure in a story, so it is masked only as a whole part of an address. */
function patternFor(secret: string): RegExp {
  const literal = Buffer.from(secret)
    .toString('latin1')
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const isDistinct = secret.length >= 12 || (secret.length >= 8 && /\d/.test(secret) && /\D/.test(secret));
  const inAddress = `(?<=\\w=|://[^\\s"'<>]{0,500}[/:])${literal}(?![\\w.-])`;
  return new RegExp(isDistinct ? literal : inAddress, 'g');
}
