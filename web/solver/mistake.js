// The smallest wrong answer, and its explanation where it is small enough.
import { checkWithReply } from './check.js';
import { remark } from './phrase.js';
import { textbookTable } from './textbook.js';

/**
 * @typedef {object} Mistake
 * @property {number} n The smallest N that got the wrong winner.
 * @property {string} right A W or an L for each N from 1 on.
 * @property {string} given The same as the answers have it, with `?` where they do not say.
 * @property {import('./batch.js').Remark} reason Why the right answer to `n` is right.
 */

const SHORTEST_ROW = 12;

/**
 * What `checkAnswers` gives, and the smallest wrong N. That is known only if each case has one
 * answer: otherwise there is no telling which answer is whose.
 * @param {string} text
 * @param {string} answers
 * @param {import('./batch.js').BatchOptions} [options]
 */
export function diagnose(text, answers, options) {
  const { check, reply } = checkWithReply(text, answers, options);
  const isKnown = check.wrong > 0 && reply.given === reply.cases;
  return {
    ...check,
    smallestWrong: isKnown ? BigInt(reply.smallestWrong) : null,
    mistake: isKnown ? mistakeIn(reply.row) : null,
  };
}

/**
 * @param {string} row The answers for the first N, as W, L or `?`.
 * @returns {Mistake | null}
 */
function mistakeIn(row) {
  const cells = textbookTable(row.length);
  const right = cells.map(({ wins }) => (wins ? 'W' : 'L')).join('');
  const cell = cells.find((_, index) => row[index] !== '?' && row[index] !== right[index]);
  if (!cell) return null;
  const last = Math.max(cell.n, SHORTEST_ROW);
  return {
    n: cell.n,
    right: right.slice(0, last),
    given: row.slice(0, last),
    reason: reasonFor(cell),
  };
}

/** @param {import('./textbook.js').Cell} cell */
function reasonFor({ n, wins, lookups }) {
  if (wins) return remark('why.win', { n, to: lookups[lookups.length - 1] });
  const left = [...lookups].sort((a, b) => b - a);
  if (left.length === 0) return remark('why.no-move', { n });
  return remark(left.length === 1 ? 'why.one-move' : 'why.loss', { n, to: left.join(', ') });
}
