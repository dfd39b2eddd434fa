/** An editor who reads down the list and acts on rows that colleagues and the agency are changing meanwhile. */
import type { Dice } from '../../soak/dice.ts';
import type { Desk } from '../desk.ts';
import { until } from '../wait.ts';
import { versionIn } from './wire.ts';

const ROWS_AT_ONCE = 3;
const ACTIONS = ['pick', 'pick', 'publish', 'publish', 'publish', 'dismiss', 'dismiss'];

interface Row {
  no: string;
  version: number;
  state: string;
}

export interface Asked {
  id: string;
  kind: string;
  no?: string;
  state?: string;
  goesLive?: boolean;
  text?: string;
  now?: string;
  names?: string[];
}

/** One story in one action, with every round of questions. The times are those of its last call. */
export interface Deed {
  editor: string;
  action: string;
  no: string;
  /** The newest version that the editor was shown. */
  version: number;
  answered: Asked[];
  start: number;
  end: number;
  verdict: { outcome: string; reason?: string; by?: string | null; message?: string };
  /** What `underway` came to. */
  result?: Deed['verdict'];
}

/** One reading of a view, from its top to its end, and then of what came meanwhile. */
export interface Reading {
  editor: string;
  view: string;
  start: number;
  /** The stories of each row, on the way down. */
  rows: string[][];
  cameMeanwhile: string[];
}

export class Editor {
  readonly deeds: Deed[] = [];
  readonly readings: Reading[] = [];
  #catchUps: (() => Promise<void>)[] = [];

  constructor(
    readonly name: string,
    private readonly desk: Desk,
    private readonly dice: Dice,
    private readonly category: string,
  ) {}

  async workThrough(view: string) {
    const list = (place: object, limit: number) =>
      this.desk('stories/list', { view, category: this.category, limit, ...place });
    const storiesOf = (row: Row & { under: Row[] }) => [row, ...row.under];
    const reading: Reading = {
      editor: this.name,
      view,
      start: performance.now(),
      rows: [],
      cameMeanwhile: [],
    };
    this.readings.push(reading);

    // The editor reads on before deciding, so the rows that are acted on are a while old.
    let unsettled: Row[] = [];
    let [top, after] = [] as (string | undefined)[];
    for (let hasMore = true; hasMore;) {
      const stretch = await list({ after }, ROWS_AT_ONCE);
      const rows: Row[][] = stretch.rows.map(storiesOf);
      reading.rows.push(...rows.map((stories) => stories.map(({ no }) => no)));
      [top, after, hasMore] = [top ?? stretch.rows[0]?.place, stretch.rows.at(-1)?.place, stretch.hasMore];
      await this.#actOnSome(unsettled);
      unsettled = rows.flat();
    }
    await this.#actOnSome(unsettled);
    this.#catchUps.push(async () => {
      const { rows } = await list({ before: top }, 100);
      reading.cameMeanwhile = rows.flatMap(storiesOf).map(({ no }: Row) => no);
    });
  }

  /** Shows what came above the top of each reading, as the button for new stories does. */
  async catchUp() {
    for (const catchUp of this.#catchUps) await catchUp();
  }

  async #actOnSome(rows: Row[]) {
    const ticked = rows.filter(() => this.dice.chance(0.45));
    const deeds = await this.#act(this.dice.pick(ACTIONS), ticked);
    const dismissed = ticked.filter(({ no }) =>
      deeds.some((deed) => deed.no === no && deed.verdict.outcome === 'dismissed'),
    );
    if (this.dice.chance(0.5)) await this.#act('restore', dismissed);
  }

  async #act(action: string, rows: Row[]) {
    const deeds: Deed[] = [];
    let open = rows.map(({ no, version }) => ({ no, version, answered: [] as Asked[] }));
    while (open.length > 0) {
      const stories = open.map((story) => ({ ...story, answered: story.answered.map(({ id }) => id) }));
      const start = performance.now();
      const verdicts = await this.desk('stories/act', { action, stories });
      const end = performance.now();
      open = open.flatMap((story, at) => {
        const { questions, ...verdict } = verdicts[at];
        if (questions && this.dice.chance(0.75))
          return { ...story, answered: [...story.answered, ...questions] };
        const shown = story.answered.flatMap(({ now }) => (now ? versionIn(now) : []));
        const version = Math.max(story.version, ...shown);
        deeds.push({ ...story, editor: this.name, action, version, start, end, verdict });
        return [];
      });
    }
    this.deeds.push(...deeds);
    await until('the picked stories have come to something', () => this.#follow(action, deeds));
    return deeds;
  }

  async #follow(action: string, deeds: Deed[]) {
    const awaited = deeds.filter(({ verdict, result = verdict }) => result.outcome === 'underway');
    if (awaited.length === 0) return true;
    const results = await this.desk('stories/outcomes', {
      action,
      stories: awaited.map(({ no }) => ({ no })),
    });
    for (const [at, deed] of awaited.entries()) deed.result = results[at];
    return awaited.every(({ result }) => result!.outcome !== 'underway');
  }
}
