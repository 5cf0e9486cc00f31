import { Core, sharedCore } from './core.js';
import { invalidOption, refusal } from './error.js';
import { parseNumber } from './numbers.js';
import { inSlices } from './slices.js';
import { gradeOpening, traceOn, traceOptions } from './trace.js';

/** @import { Progress, Work } from './slices.js' */
/** @import { Trace, TraceOptions } from './trace.js' */

export const POSITIONS_PER_CALL = 32768;

/**
 * The perfect game from n, up to 10^9. It takes a byte a position while it runs, and gives the
 * thread back every few milliseconds.
 * @param {import('./numbers.js').NumberLike} n
 * @param {Progress & TraceOptions} [options]
 * @returns {Promise<Trace>}
 */
export async function solveExactly(n, options) {
  const position = parseNumber(n);
  const limit = sharedCore().exports.exactLimit();
  if (position > limit) throw refusal('out-of-range.exact', { n: position, limit });
  // Bad options are refused now, not after the wait.
  gradeOpening(position, traceOptions(options).opening);
  const { signal, onProgress } = options ?? {};
  // A signal from another frame is no instance of this frame's class.
  if (signal != null && typeof signal.throwIfAborted !== 'function') {
    throw invalidOption('signal', signal, 'an AbortSignal');
  }
  if (onProgress != null && typeof onProgress !== 'function') {
    throw invalidOption('onProgress', onProgress, 'a function');
  }
  signal?.throwIfAborted();
  onProgress?.(0);
  const game = await inSlices(perfectGame(position, options), { signal, onProgress });
  onProgress?.(1);
  signal?.throwIfAborted();
  return game;
}

/**
 * The work of {@link solveExactly}.
 * @param {bigint} n
 * @param {TraceOptions} [options]
 * @returns {Work<Trace>}
 */
export function* perfectGame(n, options) {
  // A wasm memory never shrinks. An instance of its own goes to the garbage collector whole.
  const last = Number(n);
  const core = new Core(last);
  for (let filled = POSITIONS_PER_CALL; filled < last; filled += POSITIONS_PER_CALL) {
    core.exports.lengthOf(core.lengths, filled);
    yield filled / last;
  }
  return traceOn(core, n, options);
}
