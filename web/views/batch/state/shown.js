// The cases whose answers the reader has seen. An exercise about one of them then counts as helped.
import { remembered } from '../../../state/attempt.js';

/** How many cases of earlier texts are remembered, at 8 bytes each. */
const MOST_REMEMBERED = 1_000_000;

export class ShownCases {
  /** @type {BigUint64Array[]} The cases of each text, newest first. */
  #lists = [];

  #isAmong = remembered(
    /** @param {bigint} n @param {BigUint64Array[]} lists */
    (n, lists) => lists.some((values) => values.includes(n)),
  );

  /** @param {BigUint64Array} values */
  add(values) {
    if (values === this.#lists[0]) return;
    const lists = [values];
    let room = MOST_REMEMBERED;
    for (const earlier of this.#lists) {
      if (earlier.length > room) continue;
      room -= earlier.length;
      lists.push(earlier);
    }
    this.#lists = lists;
  }

  /** @param {bigint} n */
  includes(n) {
    return Boolean(this.#isAmong(n, this.#lists).value);
  }
}
