/** Feeds repeat their login in their own address and in those of their photos. It is taken out before anything is stored. */
import querystring from 'node:querystring';
import { MASK_PREFIX, type SourceEntry } from '../model/source.ts';
import { secretsIn } from './address.ts';

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };
/** The Turkish letters of ISO-8859-9 and Windows-1254 whose byte is not their code point. */
const TURKISH_BYTES: Record<string, number> = { Ğ: 0xd0, İ: 0xdd, Ş: 0xde, ğ: 0xf0, ı: 0xfd, ş: 0xfe };

const AFTER_A_PARAMETER = String.raw`(?:[?&;]|%3[Ff]|%26|\\u0026)[\w.-]{1,60}(?:=|%3[Dd])`;
const AFTER_A_USER = String.raw`//[^\s/:@"'<>]{1,100}:`;
const AFTER_A_SLASH = String.raw`/|%2[Ff]`;
const NOT_IN_A_WORD = { before: String.raw`(?<![A-Za-z\d])`, after: String.raw`(?![A-Za-z\d])` };

export const maskOf = (name: string) => MASK_PREFIX + name;
export const hasMask = (text: string) => text.includes(MASK_PREFIX);

interface Secret {
  name: string;
  value: string;
  /** As an address spells it. */
  written: string;
  isInPath: boolean;
}

export class Secrets {
  readonly #secrets: { mask: string; written: string; pattern: RegExp }[];

  constructor(entry: SourceEntry) {
    const { url, password } = entry;
    const login = password
      ? [{ name: 'login', value: password, written: encodeURIComponent(password), isInPath: false }]
      : [];
    this.#secrets = [...login, ...(url === undefined ? [] : secretsIn(entry))]
      // One secret may be the start of another.
      .sort((a, b) => b.value.length - a.value.length)
      .map((secret) => ({ mask: maskOf(secret.name), written: secret.written, pattern: patternFor(secret) }));
  }

  mask(bytes: Uint8Array): Buffer {
    const body = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    if (this.#secrets.length === 0) return body;
    // Latin-1 gives one character for each byte, so the rest of the document stays as it is.
    if (!body.subarray(0, 4).includes(0))
      return Buffer.from(this.maskText(body.toString('latin1')), 'latin1');
    // A document starts with "<", "{" or "[", so a zero byte there means UTF-16.
    const isBigEndian = body[0] === 0 || body[0] === 0xfe;
    const inOrder = (units: Buffer) => (isBigEndian ? units.swap16() : units);
    const text = inOrder(Buffer.from(body.subarray(0, body.length & ~1))).toString('utf16le');
    return inOrder(Buffer.from(this.maskText(text), 'utf16le'));
  }

  maskText(text: string): string {
    return this.#secrets.reduce((masked, { pattern, mask }) => masked.replace(pattern, mask), text);
  }

  /** For the address of a file, at the moment when it is fetched. */
  unmask(address: string): string {
    return address.replace(new RegExp(`${MASK_PREFIX}\\w+`, 'g'), (found) => {
      const secret =
        this.#secrets.findLast(({ mask }) => found === mask) ??
        this.#secrets.find(({ mask }) => found.startsWith(mask));
      return secret ? secret.written + found.slice(secret.mask.length) : found;
    });
  }
}

/** A secret that could be a word or a figure of a story is masked only where an address holds it. */
function patternFor({ name, value, written, isInPath }: Secret): RegExp {
  // A "+" in an address stands for a space, or was meant as itself.
  const readings = new Set([value, querystring.unescape(written), written]);
  const spelt = `(?:${[...readings].map((reading) => [...reading].map(spellingsOf).join('')).join('|')})`;
  const places = [AFTER_A_PARAMETER, AFTER_A_USER, `\\b${name}=`, ...(isInPath ? [AFTER_A_SLASH] : [])];
  // The look-ahead comes first because it fails at once nearly everywhere, which keeps a large document quick.
  const inAddress = `(?=${spelt})(?<=${places.join('|')})${spelt}(?![\\w\\x80-\\uffff]|[.-]\\w)`;
  const isNoWord = value.length >= 8 && /\p{L}/u.test(value) && /[^\p{L}\s'’.-]/u.test(value);
  const anywhere = `${NOT_IN_A_WORD.before}${spelt}${NOT_IN_A_WORD.after}`;
  const encodedAround = `(?<=%[\\dA-Fa-f]{2})${spelt}`;
  return new RegExp(isNoWord ? [anywhere, encodedAround, inAddress].join('|') : inAddress, 'g');
}

/** One character as itself, as bytes, percent-encoded once or twice, as an XML reference or as a JSON escape. */
function spellingsOf(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const digits = (number: number, width: number) => number.toString(16).padStart(width, '0');
  const anyCase = (hex: string) => hex.replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  const units = character.split('').map((unit) => digits(unit.charCodeAt(0), 4));
  const singleByte = TURKISH_BYTES[character] ?? code;
  const encodings = [
    [...Buffer.from(character)],
    ...(code > 0x7f && singleByte <= 0xff ? [[singleByte]] : []),
  ];
  const entity = ENTITIES[character];
  const spellings = new Set([
    `&(?:amp;)?(?:#0*${code}|#[xX]0*${anyCase(digits(code, 1))}${entity ? `|${entity}` : ''});`,
    ...encodings.map((bytes) => bytes.map((byte) => `%(?:25)?${anyCase(digits(byte, 2))}`).join('')),
    units.map((unit) => `\\\\u${anyCase(unit)}`).join(''),
    ...('/"\\'.includes(character) ? [`\\\\\\u${units[0]}`] : []),
    ...(character === ' ' ? ['\\+'] : []),
    ...encodings.map((bytes) => bytes.map((byte) => `\\u${digits(byte, 4)}`).join('')),
    units.map((unit) => `\\u${unit}`).join(''),
  ]);
  return `(?:${[...spellings].join('|')})`;
}
