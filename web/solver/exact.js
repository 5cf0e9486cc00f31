import { Core, sharedCore } from './core.js';
import { refusal } from './error.js';
import { parseNumber } from './numbers.js';
import { traceOn } from './trace.js';

/**
 * @typedef {object} Progress
 * @property {AbortSignal} [signal] Aborting it rejects with its reason.
 * @property {(fraction: number) => void} [onProgress] Gets 0 to 1.
 */

const SLICE_MS = 5;
const POSITIONS_PER_CALL = 32768;

/**
 * The perfect game from n, up to 10^9. It takes a byte a position while it runs, and gives the
 * thread back every few milliseconds.
 * @param {import('./numbers.js').NumberLike} n
 * @param {Progress & import('./trace.js').TraceOptions} [options]
 * @returns {Promise<import('./trace.js').Trace>}
 */
export async function solveExactly(n, options) {
  const { signal, onProgress } = options ?? {};
  const position = parseNumber(n);
  const limit = sharedCore().exports.exactLimit();
  if (position > limit) throw refusal('out-of-range.exact', { n: position, limit });
  // A bad opening is refused now, not after the wait.
  traceOn(sharedCore(), position, options, false);
  signal?.throwIfAborted();

  // A wasm memory never shrinks. An instance of its own goes to the garbage collector whole.
  const last = Number(position);
  const core = new Core(last);
  for (let filled = 0; filled < last; ) {
    onProgress?.(filled / last);
    await nextTask();
    signal?.throwIfAborted();
    for (const end = performance.now() + SLICE_MS; filled < last && performance.now() < end; ) {
      filled = Math.min(filled + POSITIONS_PER_CALL, last);
      core.exports.lengthOf(filled);
    }
  }
  onProgress?.(1);
  signal?.throwIfAborted();
  return traceOn(core, position, options, true);
}

/** Lets other tasks run. A timer would add 4 ms a slice, and a second in a background tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
