// Which earlier texts Restore keeps.
import { fits } from './lines.js';
import { isTest } from './tests.js';

/**
 * @typedef {object} Earlier
 * @property {import('./lines.js').Lines} lines
 * @property {string | null} readAs The First number or format that it had; `null` for the default.
 * @property {boolean} [unmended] Whether it is the present text, before the last mend.
 */

/** Each kind has room of its own, so that only a long text pushes out a long one. */
const ROOM = { unmended: 1, test: 1, long: 2, short: 2 };

/**
 * The last few of each kind, the long ones first.
 * @param {Earlier[]} earlier Newest first.
 * @param {string} current
 */
export function worthKeeping(earlier, current) {
  const room = { ...ROOM, ...(isTest(current) && { test: 0 }) };
  const texts = earlier.map(({ lines }) => lines.text);
  return earlier
    .filter(({ lines: { text }, unmended }, index) => {
      if (text === current || !text.trim() || texts.indexOf(text) < index) return false;
      return (
        room[unmended ? 'unmended' : fits(text) ? 'short' : isTest(text) ? 'test' : 'long']-- > 0
      );
    })
    .sort((a, b) => Number(fits(a.lines.text)) - Number(fits(b.lines.text)));
}
