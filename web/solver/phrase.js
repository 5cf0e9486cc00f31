import { messages } from './messages.js';

/** @typedef {Record<string, string | number | bigint>} Values */
/**
 * A sentence with `{name}` for a value and `{name:one|many}` for a plural,
 * or a function for languages that need more.
 * @typedef {string | ((values: Values) => string)} Label
 */
/**
 * A message's key and values, from which the widget says it in another language.
 * @typedef {{ phrase: { key: string, values: Values } }} Phrased
 */

const QUOTED_CHARACTERS = 40;

/**
 * @param {Label} label
 * @param {Values} values
 * @param {string} thousands What groups the digits of numbers.
 * @param {(value: string) => string} [wrap] Is given each value that goes into a sentence.
 */
export function fill(label, values, thousands, wrap = String) {
  if (typeof label === 'function') return label(values);
  return label
    .replace(/\{(\w+):([^|]*)\|((?:\{\w+\}|[^}])*)\}/g, (_, name, one, many) =>
      Number(values[name]) === 1 ? one : many,
    )
    .replace(/\{(\w+)\}/g, (whole, name) => {
      const value = values[name] ?? whole;
      if (typeof value === 'string') return wrap(value);
      return wrap(String(value).replace(/\B(?=(\d{3})+$)/g, () => thousands));
    });
}

/**
 * A code and its English message.
 * @param {string} key
 * @param {Values} [values]
 */
export function remark(key, values = {}) {
  const label = messages[/** @type {keyof messages} */ (key)];
  const message = fill(label, values, messages.thousands);
  return withUnlisted({ code: key.split('.')[0], message }, { phrase: { key, values } });
}

/**
 * Adds fields that are not enumerable, and so are no part of the API's results.
 * @template {object} T
 * @template {object} F
 * @param {T} target
 * @param {F} fields
 */
export function withUnlisted(target, fields) {
  for (const [name, value] of Object.entries(fields))
    Object.defineProperty(target, name, { value });
  return /** @type {T & F} */ (target);
}

/**
 * Shortens a user's text for quoting.
 * @param {string} text
 */
export function excerpt(text) {
  const characters = [...text.slice(0, 2 * QUOTED_CHARACTERS + 1)];
  if (characters.length <= QUOTED_CHARACTERS) return text;
  return `${characters.slice(0, QUOTED_CHARACTERS).join('')}…`;
}
