import { sharedCore } from './core.js';

/**
 * @typedef {object} Cell
 * @property {number} n
 * @property {boolean} wins
 * @property {number[]} lookups The cells consulted, in order. A win is decided by the last.
 */

/**
 * The textbook dynamic programme's table, from 1 to `last`.
 * @param {number} last
 * @returns {Cell[]}
 */
export function textbookTable(last) {
  const core = sharedCore();
  const reply = core.reply(core.exports.textbook(1, last));
  return Array.from({ length: last }, (_, index) => ({
    n: index + 1,
    wins: reply.boolean(),
    lookups: reply.list(reply.number),
  }));
}
