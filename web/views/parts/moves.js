// A position's legal moves, each marked as winning or losing.
import { html } from 'lit';
import { paged } from './pager.js';

/** @import { Move } from '../../solver/position.js' */
/** @import { Store } from '../../state/store.js' */
/** @import { Say } from '../voice.js' */

const PAGE_SIZE = 12;

/**
 * @param {Say} say
 * @param {Move} move
 */
export function outcomeText(say, { wins, length }) {
  const outcome = wins ? 'wins' : 'loses';
  return length === null ? say(`move.${outcome}`) : say(`move.${outcome}-in`, { length });
}

/**
 * @param {Say} say
 * @param {{ subtract: bigint, to: bigint }} move
 */
export function moveText(say, { subtract, to }) {
  const text = `−${say.number(subtract)} → ${say.number(to)}`;
  return html`<bdi dir="ltr">${text}</bdi>`;
}

/**
 * One page of a position's moves, the best first, and the controls that turn it.
 * @param {Store} store
 * @param {Say} say
 * @param {bigint} n
 * @param {number} count How many moves it has.
 */
export function pageOfMoves(store, say, n, count) {
  const { start, pager } = paged(store, say, 'moves', count, PAGE_SIZE);
  return { moves: store.movesPage(n, start, PAGE_SIZE).value?.moves ?? [], pager };
}
