// A link's fragment: the element's attributes, with a bare name for a flag.

/** @typedef {Map<string, string | true>} Attributes */

const FLAGS = ['autoplay', 'hide-answer'];
const TEXTS =
  'n views view opening moves step strategy opponent players batch answers format first-number';
export const ATTRIBUTES = [...TEXTS.split(' '), ...FLAGS];

/** Stands in a link for texts that were too long for it. */
export const TOO_LONG = 'too-long';
const MOST_CHARACTERS = 20000;

/** @param {Attributes} attributes */
export function fragmentOf(attributes) {
  const pairs = [...attributes].map(([name, value]) =>
    // A lone surrogate has no encoding.
    value === true ? name : `${name}=${encodeURIComponent(value.replace(/\p{Cs}/gu, '\uFFFD'))}`,
  );
  return `#${pairs.join('&')}`;
}

/**
 * The attributes, with any text that is too long for a link left out and marked.
 * @param {Attributes} attributes
 * @returns {Attributes}
 */
export function shortened(attributes) {
  const long = [...attributes.keys()].filter(
    (name) => `${attributes.get(name)}`.length > MOST_CHARACTERS,
  );
  if (long.length === 0) return attributes;
  const kept = new Map(attributes).set(TOO_LONG, true);
  for (const name of long) kept.delete(name);
  // Left at that, the link would open on the example's cases, and check the answers against them.
  return long.includes('batch') ? kept.set('batch', '') : kept;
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
  return { attributes, damaged };
}

/**
 * @param {string} name
 * @param {string} text
 */
function decode(name, text) {
  if (FLAGS.includes(name) || name === TOO_LONG) return text === '' || text === 'true' || null;
  if (!ATTRIBUTES.includes(name)) return null;
  try {
    // Forms write a space as "+", but in n=10^9+7 it is a sum.
    return decodeURIComponent(name === 'n' ? text : text.replaceAll('+', ' '));
  } catch {
    return null;
  }
}
