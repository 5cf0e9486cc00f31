// A game's given first moves: their refusal, and the way back to a game without them.

import { button } from './fields.js';
import { html } from './html.js';

/** @import { Store } from '../../state/store.js' */
/** @import { Say } from '../voice.js' */

/** @param {Store} store @param {Say} say */
export const clearButton = (store, say) =>
  button(say('trace.clear'), () => store.change({ opening: '', moves: null }), 'link');

/**
 * @param {Store} store
 * @param {Say} say
 * @param {import('../../solver/error.js').DivisorGameError} error
 * @returns {import('../all.js').Layout}
 */
export function openingRefusal(store, say, error) {
  return {
    head: html`<p part="error" role="alert" data-code=${error.code}>
      ${say('trace.bad-opening')} ${say.remark(error)}</p>`,
    controls: html`<p>${clearButton(store, say)}</p>`,
  };
}
