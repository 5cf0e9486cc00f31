// The kinds of setting: each has a type, and a way to read a value that may be invalid.

/** @import { NumberLike } from '../solver/numbers.js' */
/** @typedef {(value: unknown, choices: string) => void} Refuse Notes why a value is invalid. */

/** @param {string | readonly unknown[]} value */
export const asText = (value) => (Array.isArray(value) ? value.join(', ') : String(value));

export const flag = {
  type: 'boolean',
  flag: true,
  initial: false,
  /** @param {boolean} value */
  read: (value) => value,
};

export const text = {
  type: 'string | null',
  /** @param {string | null} value */
  read: (value) => String(value),
};

/** N is passed on as it was given. If the solver refuses it, the refusal is shown in place of the view. */
export const position = {
  type: 'number | bigint | string | null',
  /** @param {NumberLike | null} value */
  read: (value) => /** @type {NumberLike} */ (value),
};

/** A list of moves is kept as text, so that two equal arrays count as the same game. */
export const moveList = {
  scope: /** @type {const} */ ('game'),
  type: 'string | readonly (number | bigint | string)[] | null',
  /** @param {string | readonly NumberLike[] | null} value */
  read: (value) => (value === null ? null : asText(value)),
};

export const count = {
  type: 'number | string | null',
  /** Text that is no number is kept, so that the error can quote it. @param {string | null} text */
  converter: (text) => (Number.isNaN(Number(text)) ? text : Number(text)),
  /** @param {number | string | null} value @param {import('./kinds.js').Refuse} refuse */
  read(value, refuse) {
    const number = Number(value);
    if (number >= 0 && Math.floor(number) === number) return number;
    refuse(value, '0, 1, 2, …');
    return 0;
  },
};

export const twoNames = {
  type: 'string | readonly string[] | null',
  /**
   * @param {string | readonly string[] | null} value
   * @param {import('./kinds.js').Refuse} refuse
   */
  read(value, refuse) {
    if (!value) return null;
    const given = Array.isArray(value) ? value : String(value).split(',');
    const names = given.map((name) => String(name).trim());
    if (names.length === 2 && names.every(Boolean)) return names;
    if (names.length > 0) refuse(String(value), '“Alice, Bob”');
    return null;
  },
};

/** @typedef {(word: string) => string} Meaning The choice that a word stands for, or else the word. */

/**
 * One of some words. The first is the default.
 * @template {string} T
 * @param {readonly T[]} choices
 * @param {Meaning} [meaning]
 */
export function oneOf(choices, meaning = (word) => word) {
  return {
    type: [...choices.map((choice) => `'${choice}'`), 'null'].join(' | '),
    initial: choices[0],
    /** @param {string | null} value @param {import('./kinds.js').Refuse} refuse */
    read(value, refuse) {
      const choice = choices.find((each) => value !== null && each === meaning(value));
      if (!choice && value !== null) refuse(value, choices.join(', '));
      return choice ?? choices[0];
    },
  };
}

/**
 * Any of some words, in the order given, or `null` if there is no valid one.
 * @param {readonly string[]} choices
 * @param {Meaning} [meaning]
 */
export function someOf(choices, meaning = (word) => word) {
  return {
    type: 'string | readonly string[] | null',
    /**
     * @param {string | readonly string[] | null} value
     * @param {import('./kinds.js').Refuse} refuse
     */
    read(value, refuse) {
      const given = String(value ?? '').match(/[^\s,]+/g) ?? [];
      const words = [...new Set(given.map(meaning))];
      const unknown = words.filter((word) => !choices.includes(word));
      if (unknown.length > 0) refuse(unknown.join(' '), choices.join(', '));
      return unknown.length < words.length ? words.filter((word) => choices.includes(word)) : null;
    },
  };
}
