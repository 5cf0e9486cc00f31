// The tests that Make a test offers, one for each size of input that a judge uses.
import { generateCases } from '../../../solver/generate.js';
import { JUDGES } from '../../../solver/judges.js';
import { wasmObstacle } from '../../../solver/support.js';

/** @import { Judge } from '../../../solver/judges.js' */

/** @type {Judge[]} */
export const TESTS = [
  { ...JUDGES.leetcode, count: JUDGES.leetcode.max },
  JUDGES['win-or-lose'],
  JUDGES['ninja-fight'],
];

/** T and the cases: every N, if there is room for them all. @param {Judge} test */
export function textOf({ count, max }) {
  if (count < max) return generateCases({ count, max });
  return `${count}\n${Array.from({ length: count }, (_, at) => `${at + 1}\n`).join('')}`;
}

/** @param {string} text */
export const isTest = (text) =>
  TESTS.some(
    (test) => text.startsWith(`${test.count}\n`) && !wasmObstacle() && text === textOf(test),
  );
