// Keeps the reader's texts in the tab's session storage, through a reload or a visit to another page.
import { fitsInLink } from './fragment.js';
import { textsOf } from './texts.js';

/** @import { DivisorGameElement } from '../element/divisor-game.js' */

// Each text is an item of its own, so that one that is too large costs none of the others.
const PREFIX = 'divisor-game/';
/** This item is set only if every text on screen found room. */
const WHOLE = 'id';
const DELAY_MS = 200;

/** @param {DivisorGameElement} widget */
export function keepInTab(widget) {
  let saved = { values: /** @type {unknown[]} */ ([]), isSafe: true };
  let timer = 0;
  const saveNews = () => {
    const [texts, { restorable }] = [textsOf(widget), widget];
    const values = [texts, Object.values(restorable).flat().map(Object.values)].flat(2);
    const isSame =
      values.length === saved.values.length &&
      values.every((value, at) => value === saved.values[at]);
    if (!isSame) saved = { values, isSafe: save(texts, restorable) };
  };
  const saveSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(saveNews, DELAY_MS);
  };
  for (const type of ['divisor-game-change', 'popstate', 'pageshow'])
    addEventListener(type, saveSoon);
  addEventListener('pagehide', saveNews);
  addEventListener('beforeunload', (event) => {
    saveNews();
    if (!saved.isSafe) event.preventDefault();
  });
}

export function storedTexts() {
  /** @type {import('./attributes.js').Attributes} */
  const attributes = new Map();
  /** @type {DivisorGameElement['restorable']} */
  const restorable = { batch: [], answers: [] };
  let isWhole = false;
  for (const key of storedKeys().sort()) {
    const [, kind, name] = key.split('/');
    const value = sessionStorage[key];
    if (kind === WHOLE) isWhole = Boolean(value);
    if (kind === 'attribute') attributes.set(name, value);
    if (kind === 'restorable') restorable[name].push(JSON.parse(value));
  }
  return { attributes, restorable, isWhole };
}

/**
 * @param {[string, string | true][]} texts
 * @param {DivisorGameElement['restorable']} restorable
 * @returns {boolean} Whether the storage or the address has each text on screen.
 */
function save(texts, restorable) {
  for (const key of storedKeys()) sessionStorage.removeItem(key);
  const lost = texts.filter(([name, value]) => !store(`attribute/${name}`, value));
  if (lost.length === 0) store(WHOLE, true);
  for (const [name, earlier] of Object.entries(restorable)) {
    for (const [index, text] of earlier.entries())
      store(`restorable/${name}/${index}`, JSON.stringify(text));
  }
  return lost.every(([, value]) => fitsInLink(value));
}

/**
 * False if the storage is full, or the reader has turned it off.
 * @param {string} key
 * @param {string | boolean} value
 */
function store(key, value) {
  try {
    sessionStorage.setItem(PREFIX + key, `${value}`);
    return true;
  } catch {
    return false;
  }
}

function storedKeys() {
  try {
    return Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}
