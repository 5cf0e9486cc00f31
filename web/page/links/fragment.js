// A link's fragment: the element's attributes, with a bare name for a flag, and two names of its own.
import { attributeTable, withoutLongTexts } from '../base/attributes.js';
import { digest } from '../base/digest.js';

/** @import { Attributes } from '../base/attributes.js' */

/** Stands in a link for texts that were too long for it. Its value, if any, is their `markOf`. */
export const TOO_LONG = 'too-long';
export const THEMES = ['light', 'dark'];
const MOST_CHARACTERS = 20000;

/** @param {string | true} value An attribute's. */
export const fitsInLink = (value) => `${value}`.length <= MOST_CHARACTERS;

/**
 * Tells a tab whether the texts that a link left out are its own. It must be quick on a long text.
 * @param {(string | true | undefined)[]} texts
 */
export const markOf = (texts) => texts.map((text) => digest(`${text}`, 5000)).join('');

/**
 * A page's address with these attributes. A text that is too long is left out, and marked.
 * @param {Attributes} attributes
 * @param {string} [page] Its file, if it is another page than this one.
 */
export function linkTo(attributes, page = '') {
  const { kept, leftOut } = withoutLongTexts(attributes, MOST_CHARACTERS);
  const whole = leftOut.length === 0;
  if (!whole) kept.set(TOO_LONG, markOf(leftOut.map((name) => attributes.get(name))));
  const pairs = [...kept].map(([name, value]) =>
    // A lone surrogate has no encoding.
    value === true ? name : `${name}=${encodeURIComponent(value.replace(/\p{Cs}/gu, '\uFFFD'))}`,
  );
  return { href: new URL(`${page}#${pairs.join('&')}`, location.href).href, whole };
}

/**
 * @param {string} fragment With its "#".
 * @returns {{ attributes: Attributes, damaged: string[] }} And the parts that could not be read.
 */
export function readFragment(fragment) {
  /** @type {Attributes} */
  const attributes = new Map();
  const damaged = [];
  for (const part of fragment.slice(1).split('&').filter(Boolean)) {
    const [name, ...rest] = part.split('=');
    const value = decode(name, rest.join('='));
    if (value === null || attributes.has(name)) damaged.push(part);
    else attributes.set(name, value);
  }
  // An answer that was shown cannot be taken back, so whatever may have meant to hide it does.
  if (damaged.some((part) => /hide/i.test(part))) attributes.set('hide-answer', true);
  return { attributes, damaged };
}

/**
 * @param {string} name
 * @param {string} text
 */
function decode(name, text) {
  if (name === 'theme') return THEMES.includes(text) ? text : null;
  const setting = attributeTable().find(({ attribute }) => attribute === name);
  if (name === TOO_LONG) return text || true;
  if (setting?.flag) return /^(|1|true|yes|on)$/i.test(text) || null;
  if (!setting) return null;
  try {
    // Forms write a space as "+", but in n=10^9+7 it is a sum.
    return decodeURIComponent(name === 'n' ? text : text.replaceAll('+', ' '));
  } catch {
    return null;
  }
}
