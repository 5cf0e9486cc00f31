// The ways in which one view leads to another.

/** @import { Store } from '../state/store.js' */

/**
 * Opens the solver's game from n.
 * @param {Store} store
 * @param {bigint} n
 * @param {boolean} known Whether the reader has seen its winner.
 */
export function watch(store, n, known) {
  if (known) store.reveal(n);
  store.open({ n: String(n), view: 'trace', opening: '', step: 0 });
}

/**
 * Opens the table of the numbers up to `last`, filled as far as the cell of n.
 * @param {Store} store
 * @param {number} n
 * @param {number} last
 */
export function openCell(store, n, last) {
  store.reveal(BigInt(last));
  store.open({ n: String(last), view: 'table', fill: 'solver', rules: null, step: n });
}
