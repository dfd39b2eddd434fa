/** A seeded stretch of the wire: events that come under one to three numbers, and their corrections and kills. */
import type { Dice } from '../../soak/dice.ts';
import {
  cancelled,
  corrected,
  created,
  nextVersion,
  paragraphs,
  story,
  type Story,
} from '../agency/stories.ts';
import type { Rig } from '../rig.ts';
import { inSeconds, until } from '../wait.ts';

const SYLLABLES = 'ba ce dö fi gu ha ka le mi no pa ra sü ta ve ya za şe çı lu'.split(' ');

/** What the agency did to one story. A time is when the bridge was first seen to know of it. */
export interface Told {
  event: number;
  sentAt: number;
  arrivedAt: number;
  versions: { at: number; usageNote: string | null }[];
  /** When the kill was sent, and when it was known. */
  kill?: { sentAt: number; at: number };
}

/** The lead names the version, so that a question's text tells which one it shows. */
export const versionIn = (text: string) => Number(/Sürüm (\d+)\./.exec(text)?.[1]);

export class Wire {
  readonly told = new Map<string, Told>();
  readonly #newest = new Map<string, Story>();
  readonly #coming: [number, Story][] = [];

  constructor(
    private readonly rig: Rig,
    private readonly dice: Dice,
    category: string,
    events: number,
  ) {
    const word = () => Array.from({ length: 3 }, () => dice.pick(SYLLABLES)).join('');
    const sentence = () => `Bugün ${Array.from({ length: 12 }, word).join(' ')}.`;
    for (let event = 0; event < events; event++) {
      const govde = paragraphs(sentence(), sentence());
      for (let copies = dice.pick([1, 1, 2, 2, 3]); copies > 0; copies--) {
        const item = story({
          ...{ govde, kategori: category, spot: 'Sürüm 1.' },
          kullanim_notu: dice.chance(0.25) ? 'Kaynak gösterilmeli.' : null,
          ambargo: dice.chance(0.15) ? inSeconds(86_400) : null,
        });
        this.#coming.splice(dice.between(0, this.#coming.length), 0, [event, item]);
      }
    }
  }

  get hasMore() {
    return this.#coming.length > 0;
  }

  async sendShare(share: number) {
    for (let count = Math.ceil(this.#coming.length * share); count > 0; count--) await this.#arrive();
  }

  /** One arrival, correction or kill. */
  async step() {
    const alive = [...this.#newest.values()].filter(({ no }) => !this.told.get(no)!.kill);
    const roll = this.dice.roll();
    if (this.hasMore && (roll < 0.4 || alive.length === 0)) await this.#arrive();
    else if (alive.length > 0 && roll < 0.88) await this.#correct(this.dice.pick(alive));
    else if (alive.length > 0) await this.#kill(this.dice.pick(alive));
  }

  async #arrive() {
    const [event, item] = this.#coming.shift()!;
    const told: Told = { event, sentAt: performance.now(), arrivedAt: Infinity, versions: [] };
    this.told.set(item.no, told);
    await this.#sendVersion(created(item), item);
    told.arrivedAt = told.versions[0]!.at;
  }

  async #correct(last: Story) {
    const version = Number(last.surum_no) + 1;
    const note = this.dice.chance(0.3) && { kullanim_notu: `Yalnız basılı yayın için (${version}).` };
    const item = nextVersion(last, { spot: `Sürüm ${version}.`, ...note });
    await this.#sendVersion(corrected(item), item);
  }

  async #sendVersion(payload: object, item: Story) {
    const version = { at: Infinity, usageNote: item.kullanim_notu as string | null };
    this.told.get(item.no)!.versions.push(version);
    this.#newest.set(item.no, item);
    version.at = await this.#send(payload, item, (row) => row.version === item.surum_no);
  }

  async #kill(item: Story) {
    const kill = { sentAt: performance.now(), at: Infinity };
    this.told.get(item.no)!.kill = kill;
    kill.at = await this.#send(cancelled(item), item, (row) => row.state === 'cancelled');
  }

  async #send(payload: object, { no }: Story, isKnown: (row: Record<string, unknown>) => boolean) {
    const { bridge, deliver } = this.rig;
    const status = await deliver(payload, { to: bridge });
    if (status !== 200) throw new Error(`The delivery was answered with status ${status}`);
    const read = () => bridge.admin('stories/read', { no });
    await until(`the bridge has read ${no}`, async () => isKnown((await read()).body.result?.story ?? {}));
    return performance.now();
  }
}
