/** Each request starts WordPress, so a screen's regular calls go out on one beat, together in one request. */
import apiFetch from '@wordpress/api-fetch';

/** It leaves time for the answer within four seconds, and for the site's other starts within twenty a minute. */
export const BEAT_MS = 3600;
const HIDDEN_BEAT_MS = 40_000;

interface Call {
  path: string;
  method: 'GET' | 'POST';
  data?: unknown;
}

interface Gathered extends Call {
  resolve: (body: unknown) => void;
  reject: (failure: unknown) => void;
}

interface Waiting {
  task: () => void;
  at: number;
  whileHidden: boolean;
}

const waiting = new Set<Waiting>();
let gathered: Gathered[] | null = null;
let timer: number | undefined;

/** It is sent at once, unless a task of the beat makes it. */
export function call<Body>(request: Call): Promise<Body> {
  if (!gathered) return apiFetch<Body>(request);
  return new Promise((resolve, reject) => {
    gathered?.push({ ...request, resolve: (body) => resolve(body as Body), reject });
  });
}

/**
 * Runs the task once, on the next beat of that length, or as soon as the tab is back in view. Returns the function
 * that calls it off.
 */
export function onNextBeat(everyMs: number, task: () => void, { whileHidden = false } = {}): () => void {
  const inBeats = everyMs < BEAT_MS ? everyMs : Math.round(everyMs / BEAT_MS) * BEAT_MS;
  const step = document.hidden && whileHidden ? HIDDEN_BEAT_MS : inBeats;
  const entry = { task, whileHidden, at: (Math.floor(performance.now() / step) + 1) * step };
  waiting.add(entry);
  setTimer();
  return () => void waiting.delete(entry);
}

const awake = () => [...waiting].filter(({ whileHidden }) => whileHidden || !document.hidden);

function setTimer(): void {
  window.clearTimeout(timer);
  const next = Math.min(...awake().map(({ at }) => at));
  if (next < Infinity) timer = window.setTimeout(beat, Math.ceil(next - performance.now()), next);
}

function beat(until: number): void {
  const calls: Gathered[] = (gathered = []);
  for (const entry of awake().filter(({ at }) => at <= until)) {
    waiting.delete(entry);
    entry.task();
  }
  gathered = null;
  setTimer();
  if (calls.length > 0) send(calls);
}

async function send(calls: Gathered[]): Promise<void> {
  try {
    const replies = await apiFetch<{ ok: boolean; body: unknown }[]>({
      path: '/yha-haber/v1/together',
      method: 'POST',
      data: { calls: calls.map(({ path, method, data }) => ({ path, method, body: JSON.stringify(data) })) },
    });
    for (const [at, { resolve, reject }] of calls.entries())
      (replies[at]?.ok ? resolve : reject)(replies[at]?.body);
  } catch (thrown) {
    for (const { reject } of calls) reject(thrown);
  }
}

document.addEventListener('visibilitychange', () => (document.hidden ? setTimer() : beat(Infinity)));
