// What the table says of a cell. Each caption comes with the longest that it will be, as its `room`.
import { longest } from '../templates/fields.js';
import { html } from '../templates/html.js';

/** @import { Cell } from '../../solver/textbook.js' */
/** @import { Say } from '../voice.js' */

/**
 * Why a cell is a W or an L.
 * @param {Say} say
 * @param {Cell} cell
 */
function reasonFor(say, { n, wins, lookups }) {
  if (lookups.length === 0 && wins) return say('table.stuck-wins', { n });
  if (lookups.length === 0) return say(n === 1 ? 'table.one' : 'table.stuck', { n });
  if (wins) return say('table.wins', { n, to: lookups[lookups.length - 1] });
  return say('table.loses', { n, lookups: [...lookups].sort((a, b) => b - a).join(', ') });
}

/**
 * The caption of a table that fills itself.
 * @param {Say} say
 * @param {Cell[]} cells
 * @param {number} step
 * @param {boolean} isLooking Whether the cell is still unmarked. The last sentence then waits.
 */
export function narration(say, cells, step, isLooking) {
  const start = say(cells[0].wins ? 'table.start-stuck' : 'table.start');
  const all = [start, ...cells.map((cell) => reasonFor(say, cell))];
  const [, reason = all[step], conclusion = ''] = all[step].match(/(.*\. )(.+)/) ?? [];
  const text = html`${reason}<span class=${isLooking ? 'unsaid' : ''}>${conclusion}</span>`;
  return { text, room: longest(...all) };
}

/**
 * The caption of a table that the reader fills.
 * @param {Say} say
 * @param {Cell[]} cells
 * @param {number} filled
 * @param {boolean} isMissed Whether their mark for the next cell was wrong.
 * @param {number} slips How many of their marks were wrong.
 */
export function question(say, cells, filled, isMissed, slips) {
  const first = say(cells[0].wins ? 'table.first-stuck' : 'table.first');
  const wrong = say('table.wrong');
  const room = longest(first, `${wrong} ${longest(...cells.map((cell) => reasonFor(say, cell)))}`);
  const cell = cells[filled];
  if (!cell) return { text: say(slips ? 'table.slips' : 'table.done', { count: slips }), room };
  if (!isMissed) return { text: filled ? say('table.ask', { n: cell.n }) : first, room };
  return { text: html`<strong class="blunder">${wrong}</strong> ${reasonFor(say, cell)}`, room };
}
