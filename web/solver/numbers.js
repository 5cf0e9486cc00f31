import { sharedCore } from './core.js';
import { describe, refusal } from './error.js';
import { refuseProblems } from './findings.js';

/** @typedef {number | bigint | string} NumberLike A number, or a string as people type it. */

/**
 * Reads one number from 1 to 2^64−1, such as `42`, `1,000,000` or `10^9+7`.
 * @param {NumberLike} text
 * @returns {bigint}
 */
export function parseNumber(text) {
  const core = sharedCore();
  if (typeof text === 'number') {
    const key = core.string(core.exports.refusalOf(text));
    if (key) throw refusal(key, { text: String(text) });
    return BigInt(text);
  }
  if (typeof text !== 'string' && typeof text !== 'bigint') {
    throw refusal('not-a-number', { text: describe(text) });
  }
  const source = String(text);
  const reply = core.reply(core.exports.readNumber(core.writeText(source)));
  refuseProblems(reply, source);
  return reply.bigint();
}
