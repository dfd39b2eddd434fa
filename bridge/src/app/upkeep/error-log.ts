import type { Logger } from 'pino';
import { clock } from '../../model/clock.ts';
import { BridgeError, type Failure } from '../../model/errors.ts';
import { instant } from '../../model/instant.ts';
import { shorten } from '../../model/text.ts';
import type { LoggedError } from '../../model/upkeep.ts';
import { isStorageOutage } from '../../store/database.ts';
import type { Facts } from '../../store/facts.ts';

const KEPT = 30;
const LONGEST_MESSAGE = 1000;

/** What the bridge's errors are logged with. */
interface Fields {
  err?: unknown;
  code?: Failure['code'];
  alert?: unknown;
  source?: string;
  key?: string;
}

/** The latest errors, for someone who cannot read the log. They outlive a restart. */
export class ErrorLog {
  /** Not saved yet, and so not yet searched for secrets either. */
  #fresh: LoggedError[] = [];

  /** A logger whose errors are also kept here. */
  watch(log: Logger): Logger {
    const error = (fields: Fields | string, message = '') => {
      if (typeof fields === 'string') return error({}, fields);
      log.error(fields, message);
      // An alert has a notice of its own, and its cause is logged apart.
      if (!fields.alert) this.#fresh = merged([entryFor(fields, message)], this.#fresh);
    };
    return Object.assign(log.child({}), { error });
  }

  /** The newest first. `findMask` gives the function that takes the secrets out of a text. */
  latest(facts: Facts, findMask: () => (text: string) => string): LoggedError[] {
    const saved = facts.get('errors') ?? [];
    if (this.#fresh.length === 0) return saved;
    const mask = findMask();
    const masked = ({ message, subject, ...rest }: LoggedError) => ({
      ...rest,
      message: shorten(mask(message), LONGEST_MESSAGE),
      subject: subject && mask(subject),
    });
    return merged(this.#fresh.map(masked), saved);
  }

  /** On a full disk they stay in memory, where the screen still finds them. */
  save(facts: Facts, findMask: () => (text: string) => string): void {
    if (this.#fresh.length === 0) return;
    try {
      facts.set('errors', this.latest(facts, findMask));
      this.#fresh = [];
    } catch (thrown) {
      if (!isStorageOutage(thrown)) throw thrown;
    }
  }
}

function entryFor({ err, code, source, key }: Fields, said: string): LoggedError {
  const error = err === undefined ? null : BridgeError.from(err);
  return {
    code: code ?? error?.code ?? 'internal',
    message: error ? `${said}: ${error.message}` : said,
    subject: key ?? source ?? null,
    at: instant(clock.now()),
    times: 1,
  };
}

/** A repeat is counted, so that one fault does not push all the others out. */
function merged(newer: LoggedError[], older: LoggedError[]): LoggedError[] {
  const byKind = new Map<string, LoggedError>();
  for (const error of [...newer, ...older]) {
    const kind = JSON.stringify([error.code, error.subject, error.message]);
    const later = byKind.get(kind);
    byKind.set(kind, later ? { ...later, times: later.times + error.times } : error);
  }
  return [...byKind.values()].slice(0, KEPT);
}
