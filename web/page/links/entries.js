// Writing to the browser's history. An entry's state is null until a page has shown it.

/**
 * @typedef {object} EntryState
 * @property {number} id Differs for each write, which shows whether the browser took it.
 * @property {string} authorsFirstNumber The `first-number` of the link that opened the entry.
 */

const RETRY_MS = 1000;

let mustPush = false;
let authorsFirstNumber = '';
let retry = 0;

/**
 * Call this when the browser is at another entry. A write that was still waiting is dropped.
 * @param {string | true} [firstNumber] The link's, if the entry is opened for the first time.
 * @returns {string} The `first-number` that the entry had when it was first opened.
 */
export function arrive(firstNumber = '') {
  mustPush = false;
  authorsFirstNumber = history.state?.authorsFirstNumber ?? `${firstNumber}`;
  writeEntry(location.href);
  return authorsFirstNumber;
}

/**
 * Browsers limit how often the address may change: some ignore the call, and some throw.
 * @param {string} href
 * @param {boolean} [push] Whether it is for a new entry.
 */
export function writeEntry(href, push = false) {
  clearTimeout(retry);
  mustPush ||= push;
  /** @type {EntryState} */
  const state = { id: Math.random(), authorsFirstNumber };
  try {
    if (mustPush) history.pushState(state, '', href);
    else history.replaceState(state, '', href);
  } catch {
    // The retry below covers both.
  }
  if (history.state?.id === state.id) mustPush = false;
  else retry = window.setTimeout(() => writeEntry(href), RETRY_MS);
}
