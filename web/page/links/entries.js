// Writing to the browser's history. An entry's state is null until a page has shown it.

const RETRY_MS = 1000;

let [mustPush, note, retry] = [false, '', 0];

/**
 * The browser is at another entry, so what was still to be written is out of date. Gives the note
 * that the entry got when it was first opened.
 * @param {string | true} [newNote] For an entry that is opened now.
 */
export function arrive(newNote = '') {
  mustPush = false;
  note = `${history.state ?? `#${newNote}`}`.split('#')[1] ?? '';
  writeEntry(location.href);
  return note;
}

/**
 * Browsers limit how often the address may change: some ignore the call, and some throw.
 * @param {string} href
 * @param {boolean} [push] Whether it is for a new entry.
 */
export function writeEntry(href, push = false) {
  clearTimeout(retry);
  mustPush ||= push;
  const state = `${Math.random()}#${note}`;
  try {
    history[mustPush ? 'pushState' : 'replaceState'](state, '', href);
  } catch {
    // The retry below covers both.
  }
  if (history.state === state) mustPush = false;
  else retry = window.setTimeout(() => writeEntry(href), RETRY_MS);
}
