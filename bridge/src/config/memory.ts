/** Keeps the bridge small, since a shared host counts its memory at rest as well as at its peak. */
import v8 from 'node:v8';
import vm from 'node:vm';

const LOOK_EVERY_MS = 30_000;
/** The share of its time that a quiet bridge spends working. */
const QUIET_SHARE = 0.05;
const SPARE_HEAP_BYTES = 16e6;
const CHUNK_GARBAGE_BYTES = 2e6;

let collector: ((options?: { type: 'minor' }) => void) | undefined;
let chunkBytes = 0;

function collectGarbage(...options: [] | [{ type: 'minor' }]): void {
  if (!collector) v8.setFlagsFromString('--expose-gc');
  collector ??= vm.runInNewContext('gc') as NonNullable<typeof collector>;
  collector(...options);
}

/** Call it before the bridge's code is loaded, since loading it is already enough to grow the heap. */
export function keepHeapSmall(): void {
  // The space for new objects would grow to over 30 MB, though nearly all of them die with their request.
  v8.setFlagsFromString('--semi-space-growth-factor=1');
  // Left to itself, V8 lets garbage grow to three times what is in use, and the peak of a burst is down to chance.
  v8.setFlagsFromString('--heap-growing-percent=30');
  // Optimising undici's HTTP parser, which is WebAssembly, takes tens of megabytes, and the site's replies are short.
  v8.setFlagsFromString('--no-wasm-dynamic-tiering');
  v8.setFlagsFromString('--no-wasm-tier-up');
  collectWhenQuiet();
}

/** V8 keeps the heap that a burst needed until it next collects, and a quiet bridge gives it no reason to. */
function collectWhenQuiet(): void {
  let before = performance.eventLoopUtilization();
  let liveBytes = 0;
  setInterval(() => {
    const isQuiet = performance.eventLoopUtilization(before).utilization < QUIET_SHARE;
    before = performance.eventLoopUtilization();
    if (!isQuiet || v8.getHeapStatistics().total_physical_size < liveBytes + SPARE_HEAP_BYTES) return;
    collectGarbage();
    liveBytes = v8.getHeapStatistics().used_heap_size;
  }, LOOK_EVERY_MS).unref();
}

/**
 * Passes a file's chunks on, and frees them as it goes. V8 would let tens of megabytes of them pile up, and the C
 * library seldom gives such memory back.
 */
export async function* freeingChunks(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    yield chunk;
    chunkBytes += chunk.length;
    if (chunkBytes < CHUNK_GARBAGE_BYTES) continue;
    chunkBytes = 0;
    collectGarbage({ type: 'minor' });
  }
}
