// Writing to the browser's history. An entry's state is null until a page has shown it.

const RETRY_MS = 1000;

export class Entries {
  #mustPush = false;
  #note = '';
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /**
   * The browser is at another entry, so what was still to be written is out of date. Gives the note
   * that the entry got when it was first opened.
   * @param {string | true} [note] For an entry that is opened now.
   */
  arrive(note = '') {
    this.#mustPush = false;
    this.#note = `${history.state ?? `#${note}`}`.split('#')[1] ?? '';
    this.write(location.href);
    return this.#note;
  }

  /**
   * Browsers limit how often the address may change: some ignore the call, and some throw.
   * @param {string} href
   * @param {boolean} [push] Whether it is for a new entry.
   */
  write(href, push = false) {
    clearTimeout(this.#retry);
    this.#mustPush ||= push;
    const state = `${Math.random()}#${this.#note}`;
    try {
      history[this.#mustPush ? 'pushState' : 'replaceState'](state, '', href);
    } catch {
      // The retry below covers both.
    }
    if (history.state === state) this.#mustPush = false;
    else this.#retry = setTimeout(() => this.write(href), RETRY_MS);
  }
}
