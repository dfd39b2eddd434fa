import type { SentField } from '../../model/story.ts';
import { shorten } from '../../model/text.ts';
import { isContainer, isEmpty } from '../json.ts';
import { describe } from '../values.ts';

const LONGEST_NAME = 100;

/** A place in a payload. It remembers what was taken from it, so that whatever is left can be shown. */
export class Sent {
  #children?: Map<string, Sent>;
  #taken = false;

  constructor(
    readonly value: unknown,
    readonly name = '',
    readonly holder: Sent | null = null,
  ) {}

  /** Such as `medya.0.kredi`. */
  get path(): string {
    const short = shorten(this.name, LONGEST_NAME);
    return this.holder?.holder ? `${this.holder.path}.${short}` : short;
  }

  /** The path with `*` for each position in a list, which names the same field in every story. */
  get field(): string {
    const short = shorten(this.name, LONGEST_NAME);
    if (!this.holder?.holder) return short;
    return `${this.holder.field}.${Array.isArray(this.holder.value) ? '*' : short}`;
  }

  get isEmpty(): boolean {
    return isEmpty(this.value);
  }

  get shown(): SentField {
    return { path: describe(this.path), value: describe(this.value) };
  }

  get children(): Sent[] {
    return [...this.#byName().values()];
  }

  /** A list's filled entries. A single value counts as a list of one. */
  get entries(): Sent[] {
    return (Array.isArray(this.value) ? this.children : [this]).filter((entry) => !entry.isEmpty);
  }

  /** A dot goes into an object or a list, and `*` into every entry. */
  at(path: string): Sent[] {
    const whole = this.#byName().get(path);
    if (whole) return [whole];
    const [name = '', ...rest] = path.split('.');
    const next = name === '*' ? this.children : [this.#byName().get(name) ?? []].flat();
    return rest.length === 0 ? next : next.flatMap((child) => child.at(rest.join('.')));
  }

  /** What the first filled path holds or, when they are `joined`, what all of them hold. */
  pick(paths: string[], joined = false): Sent[] {
    const found = paths.map((path) => this.at(path));
    for (const place of found.flat()) if (place.isEmpty) place.take();
    const filled = found.map((places) => places.filter((place) => !place.isEmpty));
    return joined ? filled.flat() : (filled.find((places) => places.length > 0) ?? []);
  }

  take(): unknown {
    this.#taken = true;
    return this.value;
  }

  isWithin(other: Sent): boolean {
    return this === other || (this.holder?.isWithin(other) ?? false);
  }

  /** The innermost values that were not taken. A list of plain values counts as one. */
  *unused(): Generator<Sent> {
    if (this.#taken) return;
    const isPlainList = Array.isArray(this.value) && !this.value.some(isContainer) && !this.#isPartlyTaken();
    if (isPlainList || this.#byName().size === 0) yield this;
    else for (const child of this.#byName().values()) yield* child.unused();
  }

  #isPartlyTaken(): boolean {
    return [...(this.#children?.values() ?? [])].some((child) => child.#taken);
  }

  #byName(): Map<string, Sent> {
    const entries = () => Object.entries(isContainer(this.value) ? this.value : {});
    return (this.#children ??= new Map(
      entries().map(([name, value]) => [name, new Sent(value, name, this)]),
    ));
  }
}
