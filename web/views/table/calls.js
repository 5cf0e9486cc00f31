// The calls of the recursion. It tries the same moves as the table, so they follow from its look-ups.

/** @import { Cell } from '../../solver/textbook.js' */

/**
 * @typedef {object} Call
 * @property {number} n
 * @property {Call | undefined} caller
 * @property {number} row A call's first move stays in its row, and each other move starts a new one.
 * @property {number | undefined} memoRow Its row with a memo, unless the memo saves this call.
 * @property {boolean} isFromMemo Whether, with a memo, it is answered at once.
 */

/**
 * Every call from n without a memo, in the order in which they are made.
 * @param {Cell[]} cells
 * @param {number} n
 */
export function callsFrom(cells, n) {
  /** @type {Call[]} */
  const calls = [];
  const solved = new Set();
  let row = 0;
  let memoRow = 0;

  /** @param {number} n @param {Call | undefined} caller @param {boolean} isBranch */
  function visit(n, caller, isBranch) {
    const isSaved = caller && (caller.isFromMemo || caller.memoRow === undefined);
    if (isBranch) row++;
    if (isBranch && !isSaved) memoRow++;
    const isFromMemo = !isSaved && solved.has(n);
    const call = { n, caller, row, memoRow: isSaved ? undefined : memoRow, isFromMemo };
    calls.push(call);
    for (const [index, to] of cells[n - 1].lookups.entries()) visit(to, call, index > 0);
    solved.add(n);
  }

  visit(n, undefined, false);
  return calls;
}

/**
 * The size of each cell's tree without a memo, found without walking it.
 * @param {Cell[]} cells
 */
export function treeSizes(cells) {
  /** @type {{ calls: bigint, rows: number }[]} */
  const sizes = [];
  for (const { lookups } of cells) {
    const below = lookups.map((to) => sizes[to - 1]);
    const calls = below.reduce((sum, size) => sum + size.calls, 1n);
    const rows = below.reduce((sum, size) => sum + size.rows, 0);
    sizes.push({ calls, rows: Math.max(rows, 1) });
  }
  return sizes;
}

/**
 * With a memo, each number that is reached makes its calls just once.
 * @param {Cell[]} cells
 * @param {number} n
 */
export function countWithMemo(cells, n) {
  const reached = new Set([n]);
  let count = 1;
  // A set's loop also visits what is added on the way.
  for (const each of reached) {
    const { lookups } = cells[each - 1];
    count += lookups.length;
    for (const to of lookups) reached.add(to);
  }
  return count;
}
