// A game's given first moves: what is said of them, and the way back to a game without them.
import { html } from 'lit';
import { button } from './fields.js';

/** @import { Store } from '../../state/store.js' */
/** @import { Say } from '../voice.js' */

/**
 * @param {Store} store
 * @param {Say} say
 */
const clearButton = (store, say) =>
  button(say('trace.clear'), () => store.change({ opening: '', moves: null }), 'link');

/**
 * @param {Store} store
 * @param {Say} say
 */
export function openingNote(store, say) {
  const count = store.opening.value?.length;
  if (!count) return '';
  return html`<p class="quiet">${say('trace.opening', { count })} ${clearButton(store, say)}</p>`;
}

/**
 * @param {Store} store
 * @param {Say} say
 * @param {import('../../solver/error.js').DivisorGameError} error
 */
export function openingRefusal(store, say, error) {
  return html`<p part="error" role="alert" data-code=${error.code}>
      ${say('trace.bad-opening')} ${say.remark(error)}</p>
    <p>${clearButton(store, say)}</p>`;
}
