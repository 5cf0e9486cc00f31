import { sharedCore } from './core.js';
import { parseNumber } from './numbers.js';

/** @typedef {import('./numbers.js').NumberLike} NumberLike */

/**
 * @typedef {object} Move
 * @property {bigint} subtract
 * @property {bigint} to
 * @property {boolean} wins For the player who makes it.
 * @property {number | null} length With the move itself; `null` where it is not known.
 */

/**
 * @typedef {object} Analysis
 * @property {bigint} n
 * @property {1 | 2} winner
 * @property {{ prime: bigint, power: number }[]} factors
 * @property {number | null} length Under perfect play; `null` where it is not known.
 * @property {Move[]} moves Quick wins, slow wins, slow losses, quick losses.
 */

const ALL_MOVES = 2 ** 31 - 1;

/**
 * Who wins from n under optimal play: 1 for the player who moves first, 2 for the other.
 * @param {NumberLike} n
 * @returns {1 | 2}
 */
export function winner(n) {
  return sharedCore().exports.winnerOf(parseNumber(n));
}

/**
 * The winner, factors, length and every legal move of n.
 * @param {NumberLike} n
 * @returns {Analysis}
 */
export function analyze(n) {
  const { moveCount, winCount, ...analysis } = analyzePart(parseNumber(n), 0, ALL_MOVES);
  return analysis;
}

/**
 * Like `analyze`, with only `most` moves from index `start`. The two counts are of all moves.
 * @param {bigint} n
 * @param {number} start
 * @param {number} most
 * @returns {Analysis & { moveCount: number, winCount: number }}
 */
export function analyzePart(n, start, most) {
  const core = sharedCore();
  const reply = core.call('analyze', core.lengths, n, start, most);
  const { winner, length, moveCount, winCount } = reply;
  const factors = reply.factors.map((/** @type {{ prime: string, power: number }} */ factor) => ({
    prime: BigInt(factor.prime),
    power: factor.power,
  }));
  return { n, winner, factors, length, moves: movesIn(reply, n), moveCount, winCount };
}

/**
 * The smallest and the largest moves from n, in rising order, and the count of all.
 * @param {bigint} n
 * @param {number} each How many of each.
 * @returns {{ moves: Move[], moveCount: number }}
 */
export function outerMoves(n, each) {
  const core = sharedCore();
  const reply = core.call('outerMoves', core.lengths, n, each);
  return { moves: movesIn(reply, n), moveCount: reply.moveCount };
}

/**
 * A move whose length is not looked up.
 * @param {bigint} n
 * @param {bigint} subtract
 * @returns {Move}
 */
export function moveFrom(n, subtract) {
  const to = n - subtract;
  return { subtract, to, wins: winner(to) === 2, length: null };
}

/**
 * @param {Record<string, any>} reply It has the moves in columns.
 * @param {bigint} n
 * @returns {Move[]}
 */
function movesIn({ subtracts, wins, lengths }, n) {
  return Array.from(subtracts, (/** @type {bigint} */ subtract, index) => ({
    subtract,
    to: n - subtract,
    wins: wins[index],
    length: lengths[index],
  }));
}

/**
 * What optimal play subtracts.
 * @param {bigint} position At least 2.
 */
export function chooseMove(position) {
  const { exports, lengths } = sharedCore();
  return BigInt.asUintN(64, exports.chooseMove(lengths, position));
}
