// The reader's texts: the cases and the output, with the settings that say how to read them.
// The tab's session storage keeps them through a reload, or a visit to another page.
import { applyAttributes } from '../base/attributes.js';
import { fitsInLink, markOf, TOO_LONG } from './fragment.js';

/** @import { DivisorGameElement } from '../../element/divisor-game.js' */
/** @import { Attributes } from '../base/attributes.js' */

/** @param {string} name An attribute's. */
export const isOfTexts = (name) => ['batch', 'first-number', 'answers', 'format'].includes(name);

/** @param {Attributes} attributes */
export const hasTexts = (attributes) =>
  ['batch', 'answers', TOO_LONG].some((name) => attributes.has(name));

/** @param {DivisorGameElement} widget */
const textsOf = (widget) => [...widget.snapshot()].filter(([name]) => isOfTexts(name));

/**
 * An address that was edited by hand has left out the same long texts as before. They are put back.
 * @param {Attributes} attributes Those of the address.
 * @param {DivisorGameElement} widget
 */
export function withLongTexts(attributes, widget) {
  const long = textsOf(widget).filter(([, value]) => !fitsInLink(value));
  if (attributes.get(TOO_LONG) !== markOf(long.map(([, value]) => value))) return attributes;
  const whole = new Map([...attributes, ...long]);
  whole.delete(TOO_LONG);
  return whole;
}

/**
 * Shows the texts among some attributes. Those that were on screen go to Restore.
 * @param {DivisorGameElement} widget
 * @param {Attributes} attributes
 */
export function showTexts(widget, attributes) {
  const { batch, answers } = widget.restorable;
  const present = Object.fromEntries(textsOf(widget).map(([name, value]) => [name, `${value}`]));
  applyAttributes(widget, attributes, isOfTexts);
  widget.restorable = { batch: [present, ...batch], answers: [present, ...answers] };
}

// Each text is an item of its own, so that one that is too large costs none of the others.
const PREFIX = 'divisor-game/';
/** This item is set only if every text on screen found room. Its key is part of the stored format. */
const WHOLE = 'id';
const DELAY_MS = 200;

/**
 * Shows the stored texts, and stores each change. Says whether a text had found no room.
 * @param {DivisorGameElement} widget
 * @param {Attributes} fallback For texts that the storage lacks.
 */
export function keepInTab(widget, fallback) {
  let saved = { values: /** @type {unknown[]} */ ([]), isSafe: true };
  let timer = 0;
  const channel = openChannel();
  const saveNews = () => {
    const texts = textsOf(widget);
    const { restorable } = widget;
    // The texts may be long, so they are compared one by one, and not joined.
    const earlier = Object.values(restorable).flat().flatMap(Object.values);
    const values = [...texts.flat(), ...earlier];
    const isSame =
      values.length === saved.values.length &&
      values.every((value, at) => value === saved.values[at]);
    if (isSame) return;
    saved = { values, isSafe: save(texts, restorable) };
    channel?.postMessage('');
  };
  const saveSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(saveNews, DELAY_MS);
  };
  for (const type of ['divisor-game-change', 'popstate']) addEventListener(type, saveSoon);
  addEventListener('pagehide', saveNews);
  addEventListener('beforeunload', (event) => {
    saveNews();
    if (!saved.isSafe) event.preventDefault();
  });
  // The browser may have frozen this page, while a later one in the tab changed the texts.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted && isWhole()) load(widget, new Map());
    saveSoon();
  });
  return load(widget, fallback).has(TOO_LONG);
}

/**
 * A page that Firefox has frozen never sees later storage. A message on this makes it drop that page.
 * Where storage is refused, so is the channel.
 */
function openChannel() {
  try {
    return Object.assign(new BroadcastChannel(PREFIX), { onmessage() {} });
  } catch {
    return undefined;
  }
}

const isWhole = () => storedKeys().includes(PREFIX + WHOLE) && sessionStorage[PREFIX + WHOLE];

/** @param {DivisorGameElement} widget @param {Attributes} fallback */
function load(widget, fallback) {
  const texts = new Map(isWhole() ? [] : fallback);
  /** @type {DivisorGameElement['restorable']} */
  const restorable = { batch: [], answers: [] };
  for (const key of storedKeys().sort()) {
    const [, kind, name] = key.split('/');
    if (kind === 'attribute') texts.set(name, sessionStorage[key]);
    if (kind === 'restorable') restorable[name].push(JSON.parse(sessionStorage[key]));
  }
  applyAttributes(widget, texts, isOfTexts);
  widget.restorable = restorable;
  return texts;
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
