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

/** @param {Earlier} earlier */
function kindOf({ lines, unmended }) {
  if (unmended) return 'unmended';
  if (fits(lines.text)) return 'short';
  return isTest(lines.text) ? 'test' : 'long';
}

/**
 * The last few of each kind, the long ones first.
 * @param {Earlier[]} earlier Newest first.
 * @param {string} current
 */
export function worthKeeping(earlier, current) {
  const room = { ...ROOM };
  if (isTest(current)) room.test = 0;
  const seen = [current];
  const kept = [];
  for (const each of earlier) {
    const { text } = each.lines;
    if (seen.includes(text) || !text.trim()) continue;
    seen.push(text);
    const kind = kindOf(each);
    if (room[kind] === 0) continue;
    room[kind]--;
    kept.push(each);
  }
  return kept.sort((a, b) => Number(fits(a.lines.text)) - Number(fits(b.lines.text)));
}
