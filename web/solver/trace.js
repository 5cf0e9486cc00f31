import { sharedCore } from './core.js';
import { choose, invalidOption, optionsOf, refusal } from './error.js';
import { parseNumber } from './numbers.js';
import { STYLES } from './options.js';

/** @import { Core } from './core.js' */
/** @typedef {import('./numbers.js').NumberLike} NumberLike */
/** @typedef {import('./options.js').Style} Style */

/**
 * @typedef {object} Step
 * @property {1 | 2} player
 * @property {bigint} from
 * @property {bigint} subtract
 * @property {bigint} to
 * @property {'best' | 'inferior' | 'blunder' | 'sound'} quality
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

/**
 * A whole game from n, each move graded.
 * @param {NumberLike} n
 * @param {TraceOptions} [options]
 * @returns {Trace}
 */
export function trace(n, options) {
  return traceOn(sharedCore(), parseNumber(n), options);
}

/**
 * Like `trace`, with the lengths that this instance knows.
 * @param {Core} core
 * @param {bigint} n
 * @param {TraceOptions | undefined} options
 * @returns {Trace}
 */
export function traceOn(core, n, options) {
  const { opening, style } = traceOptions(options);
  const { position, played, ...game } = play(core, n, opening, style);
  return game;
}

/**
 * Just the opening's moves, graded. `winner` is who wins if optimal play follows. `position` and
 * `played` count every move, also those past the end of `steps`.
 * @param {bigint} n
 * @param {readonly NumberLike[]} opening
 */
export function gradeOpening(n, opening) {
  return play(sharedCore(), n, opening, 'unfinished');
}

/**
 * The options, checked and with their defaults.
 * @param {TraceOptions | undefined} options
 */
export function traceOptions(options) {
  const { opening = [], style = 'optimal' } = optionsOf(options, '{ opening: [3, 1, 1] }');
  choose('style', style, STYLES);
  if (!Array.isArray(opening)) throw invalidOption('opening', opening, '[3, 1, 1]');
  return { opening, style };
}

/**
 * @param {Core} core
 * @param {bigint} n
 * @param {readonly NumberLike[]} opening
 * @param {Style | 'unfinished'} style
 * @returns {Trace & { position: bigint, played: bigint }}
 */
function play(core, n, opening, style) {
  const moves = BigUint64Array.from(opening, parseNumber);
  const reply = core.call('trace', core.lengths, n, moves, style);
  const { reason, winner, exact, subtracts, qualities } = reply;
  const position = BigInt(reply.position);
  const played = BigInt(reply.played);
  if (reason) {
    throw refusal(reason, { index: played + 1n, subtract: moves[Number(played)], from: position });
  }
  let to = n;
  const steps = Array.from(subtracts, (/** @type {bigint} */ subtract, index) => {
    const from = to;
    to -= subtract;
    return { player: playerOfMove(index), from, subtract, to, quality: qualities[index] };
  });
  return { winner, exact, omitted: played - BigInt(steps.length), steps, position, played };
}

/**
 * @param {number} index From 0.
 * @returns {1 | 2}
 */
export function playerOfMove(index) {
  return index % 2 ? 2 : 1;
}
