import { sharedCore } from './core.js';
import { choose, invalidOption, refusal } from './error.js';
import { parseNumber } from './numbers.js';

/** @typedef {import('./numbers.js').NumberLike} NumberLike */
/** @typedef {typeof STYLES[number]} Style */

/**
 * @typedef {object} Step
 * @property {1 | 2} player
 * @property {bigint} from
 * @property {bigint} subtract
 * @property {bigint} to
 * @property {typeof QUALITIES[number]} quality
 */

/**
 * @typedef {object} Trace
 * @property {1 | 2} winner Of this game.
 * @property {boolean} exact Whether every position's length was known.
 * @property {bigint} omitted How many moves come after `steps`.
 * @property {Step[]} steps The first 10,000 moves.
 */

/**
 * @typedef {object} TraceOptions
 * @property {readonly NumberLike[]} [opening] The first moves.
 * @property {Style} [style] How the game is finished.
 */

// Both are in the order of their enums in src/game/trace.h.
export const STYLES = /** @type {const} */ (['optimal', 'subtract-one']);
const QUALITIES = /** @type {const} */ (['best', 'inferior', 'blunder', 'sound']);

/**
 * A whole game from n, each move graded.
 * @param {NumberLike} n
 * @param {TraceOptions} [options]
 * @returns {Trace}
 */
export function trace(n, options) {
  return traceOn(sharedCore(), parseNumber(n), options, true);
}

/**
 * Just the opening's moves, graded. `winner` is who wins if optimal play follows.
 * @param {bigint} n
 * @param {readonly NumberLike[]} opening
 */
export function gradeOpening(n, opening) {
  return traceOn(sharedCore(), n, { opening }, false);
}

/**
 * @param {import('./core.js').Core} core
 * @param {bigint} n
 * @param {TraceOptions | undefined} options
 * @param {boolean} finish Without it, the game stops after the opening.
 * @returns {Trace}
 */
export function traceOn(core, n, options, finish) {
  const { opening = [], style = 'optimal' } = options ?? {};
  const styleIndex = choose('style', style, STYLES);
  if (!Array.isArray(opening)) throw invalidOption('opening', opening, '[3, 1, 1]');
  const moves = Array.from(opening, parseNumber);
  core.writeNumbers(moves);

  const reply = core.reply(core.exports.trace(n, moves.length, styleIndex, finish));
  const [key, played, position] = [reply.string(), reply.bigint(), reply.bigint()];
  if (key) {
    throw refusal(key, { index: played + 1n, subtract: moves[Number(played)], from: position });
  }
  const winner = /** @type {1 | 2} */ (reply.number());
  const exact = reply.boolean();
  let to = n;
  const steps = reply.list((_, index) => {
    const [from, subtract, quality] = [to, reply.bigint(), QUALITIES[reply.number()]];
    to -= subtract;
    return { player: playerOfMove(index), from, subtract, to, quality };
  });
  return { winner, exact, omitted: played - BigInt(steps.length), steps };
}

/**
 * @param {number} index From 0.
 * @returns {1 | 2}
 */
export function playerOfMove(index) {
  return index % 2 ? 2 : 1;
}
