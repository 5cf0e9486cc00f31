// A number as every picture draws it: W or L, for whoever faces it.
import { nothing } from 'lit';
import { winner } from '../../solver/position.js';
import { html } from '../templates/html.js';
import { breakable } from '../templates/moves.js';

/** @import { Say } from '../voice.js' */

const MOST_DIGITS_IN_A_LINE = 11;

/** From here on, a sentence leaves out the numbers that its picture shows. @param {bigint} n */
export const isLong = (n) => n >= 1_000_000n;

/** Whether a small picture of it takes two lines. @param {bigint} n */
export const wraps = (n) => String(n).length > MOST_DIGITS_IN_A_LINE;

/** The width of its longest line, in em, in a wide font and with its commas. @param {bigint} n */
export function widthOf(n) {
  const { length } = String(n);
  const digits = wraps(n) ? Math.ceil(length / 2) + 1 : length;
  const digitWidth = length > 3 ? 0.76 : 0.66;
  return digits * digitWidth;
}

/** @param {Say} say @param {boolean} wins */
export const letterOf = (say, wins) => say(wins ? 'table.W' : 'table.L');

/**
 * The letter in its colour.
 * @param {Say} say
 * @param {boolean} wins
 */
export const letter = (say, wins) =>
  html`<b class="letter ${wins ? 'win' : 'loss'}">${letterOf(say, wins)}</b>`;

/**
 * @param {Say} say
 * @param {bigint} n
 * @param {object} [look]
 * @param {boolean} [look.marked] Whether it is coloured as a W or an L.
 * @param {boolean} [look.lettered] Whether it also has the letter.
 * @param {1 | 2} [look.player] Who faces it.
 */
export function position(say, n, { marked = true, lettered = marked, player } = {}) {
  const wins = winner(n) === 1;
  return html`<span part="position" class="number ${player ? `mark p${player}` : ''}" translate="no"
    data-n=${n} data-wins=${marked ? wins : nothing}><span>${breakable(say.number(n))}</span>
    ${lettered ? letter(say, wins) : ''}</span>`;
}

/**
 * The number that a view is about, as large as one line allows.
 * @param {Say} say
 * @param {bigint} n
 * @param {Parameters<typeof position>[2]} look
 */
export function largePosition(say, n, look) {
  const size = `--_dg-characters:${say.number(n).length}`;
  return html`<div id="faced" class="root" .style=${size}>${position(say, n, look)}</div>`;
}

/**
 * The same in words, for a text alternative.
 * @param {Say} say
 * @param {bigint} n
 */
export const positionText = (say, n) => `${say.number(n)} (${letterOf(say, winner(n) === 1)})`;

/**
 * What W and L mean. A view says it once.
 * @param {Say} say
 * @param {boolean} [due] Until the numbers are marked, it only keeps its room.
 * @param {string} [style] A class.
 */
export function key(say, due = true, style = '') {
  const win = say('key.win');
  const loss = say('key.loss');
  const whose = say('key.whose');
  const text = html`${letter(say, true)} ${win} ${letter(say, false)} ${loss} ${whose}`;
  const room = due ? '' : `W ${win} L ${loss} ${whose}`;
  return html`<p part="key" class="quiet roomy centred ${style}" data-longest=${room}>
    <span>${due ? text : ''}</span></p>`;
}
