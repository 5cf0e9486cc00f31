import { DivisorGameError } from '../solver/error.js';
import { solveExactly } from '../solver/exact.js';

/** The table takes a byte a position, and a phone may end a tab that asks for much more. */
export const PERFECT_GAME_LIMIT = 100_000_000n;

/** The reader's request for the perfect game, above the table that is always at hand. */
export class PerfectGame {
  /** @type {number | null} From 0 to 1 while it is being computed. */
  progress = null;
  /** @type {import('../solver/trace.js').Trace | undefined} */
  trace;
  /** @type {DivisorGameError | undefined} */
  error;
  #abort = new AbortController();

  /**
   * @param {bigint} n
   * @param {import('../solver/trace.js').TraceOptions} options
   * @param {() => void} redraw
   */
  async compute(n, options, redraw) {
    const { signal } = this.#abort;
    /** @param {number} fraction */
    const onProgress = (fraction) => {
      const percent = Math.floor(100 * fraction) / 100;
      if (percent !== this.progress) redraw();
      this.progress = percent;
    };
    this.error = undefined;
    try {
      this.trace = await solveExactly(n, { ...options, signal, onProgress });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof DivisorGameError)) throw error;
      this.error = error;
    }
    this.progress = null;
    redraw();
  }

  cancel() {
    this.#abort.abort();
    this.#abort = new AbortController();
    this.progress = null;
  }
}
