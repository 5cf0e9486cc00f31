// Keeps a page's widget and the URL's fragment the same.
import { excerpt } from '../solver/phrase.js';
import { ATTRIBUTES, fragmentOf, readFragment, shortened, TOO_LONG } from './fragment.js';

/** @import { DivisorGameElement } from '../element/divisor-game.js' */

const RETRY_MS = 1000;

/** @param {string} attribute */
const propertyOf = (attribute) => attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase());

/**
 * The attributes that give a new widget what this one shows.
 * @param {DivisorGameElement} widget
 */
export function attributesOf(widget) {
  const blank = document.createElement('divisor-game');
  /** @type {import('./fragment.js').Attributes} */
  const attributes = new Map();
  for (const name of ATTRIBUTES) {
    const [value, usual] = [widget, blank].map((each) => Reflect.get(each, propertyOf(name)));
    // Should the example ever change, a link must still open on the same N.
    if (name === 'n' || (value !== usual && value !== null)) {
      attributes.set(name, value === true || String(value ?? usual));
    }
  }
  return shortened(attributes);
}

/**
 * @param {DivisorGameElement} widget
 * @param {HTMLElement} notice Where a damaged link is reported.
 */
export function followFragment(widget, notice) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retry;

  const read = () => {
    clearTimeout(retry);
    const { attributes, damaged } = readFragment(location.hash);
    const blank = document.createElement('divisor-game');
    for (const name of ATTRIBUTES) {
      const value = attributes.get(name);
      if (value !== undefined) blank.setAttribute(name, value === true ? '' : value);
      Reflect.set(widget, propertyOf(name), Reflect.get(blank, propertyOf(name)));
    }
    notice.textContent = complaint(damaged, attributes.has(TOO_LONG));
  };

  // Browsers limit how often the address may change: some ignore the call, and some throw.
  const write = () => {
    clearTimeout(retry);
    const { href } = new URL(fragmentOf(attributesOf(widget)), location.href);
    try {
      history.replaceState(null, '', href);
    } catch {
      // The retry below covers both.
    }
    if (location.href !== href) retry = setTimeout(write, RETRY_MS);
    notice.textContent = '';
  };

  read();
  addEventListener('hashchange', read);
  widget.addEventListener('divisor-game-change', write);
}

/**
 * @param {string[]} damaged
 * @param {boolean} tooLong
 */
function complaint(damaged, tooLong) {
  if (damaged.length > 0) {
    return `This link is damaged: “${excerpt(damaged.join('&'))}” could not be read. The rest is shown.`;
  }
  return tooLong ? 'Some text was too long for a link, and was left out. Paste it again.' : '';
}
