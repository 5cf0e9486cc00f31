// Printing. Results go to standard output, and everything else to standard error.

const coloured = process.stdout.isTTY && process.stdout.hasColors();

/** @param {number} code */
const colour = (code) => (/** @type {string} */ text) =>
  coloured ? `\x1b[1;${code}m${text}\x1b[0m` : text;

export const red = colour(31);
export const green = colour(32);

/**
 * Text from a file or a program, without the control characters that a terminal would obey.
 * @param {string} text
 */
export const harmless = (text) =>
  text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');

/** @param {number | bigint} number */
export const grouped = (number) => number.toLocaleString('en');

/** @param {number} count */
export const casesInWords = (count) => `${grouped(count)} ${count === 1 ? 'case' : 'cases'}`;

/** @param {string} text */
export const warn = (text) => console.error(harmless(text));

/** Bad input or usage. */
export class UsageError extends Error {
  /**
   * @param {string} message
   * @param {string} [prefix] What is printed in front of it. Empty if its lines have their own.
   */
  constructor(message, prefix = 'divisor-game') {
    super(prefix ? `${prefix}: ${message}` : message);
  }
}
