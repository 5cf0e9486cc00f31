// What the table says of a cell.

import { longest } from '../templates/fields.js';
import { html } from '../templates/html.js';

/** @import { Cell } from '../../solver/textbook.js' */
/** @import { Say } from '../voice.js' */

/** Why a cell is a W or an L. @param {Say} say @param {Cell} cell */
function reasonFor(say, { n, wins, lookups }) {
  if (lookups.length === 0)
    return say(wins ? 'table.stuck-wins' : n === 1 ? 'table.one' : 'table.stuck', { n });
  if (wins) return say('table.wins', { n, to: lookups[lookups.length - 1] });
  return say('table.loses', { n, lookups: [...new Set(lookups)].sort((a, b) => b - a).join(', ') });
}

/**
 * The caption of a table that fills itself, and the longest that it will have.
 * @param {Say} say
 * @param {Cell[]} cells
 * @param {number} filled
 * @returns {[unknown, string]}
 */
export function narration(say, cells, filled) {
  const start = say(cells[0].wins ? 'table.start-stuck' : 'table.start');
  const all = [start, ...cells.map((cell) => reasonFor(say, cell))];
  return [all[filled], longest(...all)];
}

/**
 * The same for a table that the reader fills.
 * @param {Say} say
 * @param {Cell[]} cells
 * @param {number} filled
 * @param {boolean} missed Whether their mark for the next cell was wrong.
 * @param {number} slips How many of their marks were wrong.
 * @returns {[unknown, string]}
 */
export function question(say, cells, filled, missed, slips) {
  const first = say(cells[0].wins ? 'table.first-stuck' : 'table.first');
  const room = longest(
    first,
    `${say('table.wrong')} ${longest(...cells.map((cell) => reasonFor(say, cell)))}`,
  );
  const cell = cells[filled];
  if (!cell) return [slips ? say('table.slips', { count: slips }) : say('table.done'), room];
  if (!missed) return [filled ? say('table.ask', { n: cell.n }) : first, room];
  return [
    html`<strong class="blunder">${say('table.wrong')}</strong> ${reasonFor(say, cell)}`,
    room,
  ];
}
