import { excerpt, remark, withUnlisted } from './phrase.js';

/**
 * @typedef {object} Problem
 * @property {number} line From 1.
 * @property {number} column From 1, in characters.
 * @property {number} start Where the offending text starts, as an index into the string.
 * @property {number} end Where it ends.
 * @property {string} text The offending text, shortened if it is long.
 * @property {string} code
 * @property {string} message
 */

/** Every refusal. `code` names its kind, and `message` says what to do. */
export class DivisorGameError extends Error {
  name = 'DivisorGameError';

  /**
   * @param {string} code
   * @param {string} message
   * @param {Problem[]} [problems]
   */
  constructor(code, message, problems = []) {
    super(message);
    this.code = code;
    /** For text, the first 100 problems. */
    this.problems = problems;
  }
}

/**
 * @param {string} key
 * @param {import('./phrase.js').Values} [values]
 */
export function refusal(key, values = {}) {
  const { code, message, phrase } = remark(key, values);
  return withUnlisted(new DivisorGameError(code, message), { phrase });
}

/**
 * A call's options. An array or a string in their place would be ignored, so it is refused. A
 * number is let through: it is the index that `texts.map(solveBatch)` passes.
 * @template {object} T
 * @param {T | undefined} options
 * @param {string} example Of valid ones.
 * @returns {Partial<T>}
 */
export function optionsOf(options, example) {
  if (typeof options === 'string' || Array.isArray(options) || ArrayBuffer.isView(options)) {
    throw invalidOption('options', options, example);
  }
  return options ?? {};
}

/**
 * An option's value, if it is among its choices.
 * @template T
 * @param {string} name
 * @param {T} value
 * @param {readonly T[]} choices
 */
export function choose(name, value, choices) {
  if (choices.includes(value)) return value;
  throw invalidOption(name, value, choices.join(', '));
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} choices
 */
export function invalidOption(name, value, choices) {
  return refusal('invalid-option', { name, text: describe(value), choices });
}

/**
 * Any value as a short text.
 * @param {unknown} value
 */
export function describe(value) {
  return excerpt(Object(value) === value ? Object.prototype.toString.call(value) : String(value));
}
