// A move and its outcome, in words.
import { html } from './html.js';

/** @import { Say } from '../voice.js' */

/**
 * @param {Say} say
 * @param {import('../../solver/position.js').Move} move
 */
export function outcomeText(say, { wins, length }) {
  const outcome = wins ? 'wins' : 'loses';
  return length === null
    ? say(wins ? 'move.good' : 'move.bad')
    : say(`move.${outcome}-in`, { length });
}

/**
 * @param {Say} say
 * @param {{ subtract: bigint, to: bigint }} move
 */
export function sumOf(say, { subtract, to }) {
  return `${say.number(to + subtract)} − ${say.number(subtract)} = ${say.number(to)}`;
}

/**
 * The same, kept in order whichever way the text around it runs.
 * @param {Say} say
 * @param {{ subtract: bigint, to: bigint }} move
 */
export function moveText(say, move) {
  return html`<bdi dir="ltr" translate="no">${sumOf(say, move)}</bdi>`;
}

/**
 * A text whose numbers break, if they must, only between their groups of digits.
 * @param {string} text
 */
export function breakable(text) {
  return (text.match(/\D*\d+\D*|\D+/g) ?? []).map((group) => html`${group}<wbr>`);
}
