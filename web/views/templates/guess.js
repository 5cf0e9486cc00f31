// What stands in place of the winner under `hide-answer`.

import { button } from './fields.js';
import { html } from './html.js';

/** @import { Store } from '../../state/store.js' */
/** @import { Say } from '../voice.js' */

/**
 * @param {Store} store
 * @param {Say} say
 * @param {bigint} n
 * @returns {import('../all.js').Layout}
 */
export function guessPrompt(store, say, n) {
  const question = store.state.question(n);
  /** @param {1 | 2 | null} player */
  const guess = (player) => () => store.exercise.guess(question, player);
  /** @param {1 | 2} player */
  const choice = (player) =>
    html`<button part="guess" class="mark p${player}" data-player=${player}
      @click=${guess(player)}>${say.player(player)}</button>`;
  return {
    head: html`<p class="headline"><strong>${say('guess', { n: question.n })}</strong></p>
      <p class="quiet">${say('guess.rules', { player: say.player(1) })}</p>`,
    controls: html`<div class="row">
      ${choice(1)} ${choice(2)} ${button(say('guess.reveal'), guess(null), 'link')}
    </div>`,
  };
}

/**
 * @param {Store} store
 * @param {Say} say
 * @param {bigint} n
 */
export function guessOutcome({ exercise: { guessed }, options, state }, say, n) {
  if (!guessed || !options.hideAnswer) return '';
  const { n: asked, winner } = state.question(n);
  // Under other rules the question may be about the table's last cell, and must then name it.
  const wrong = asked === n ? 'guess.wrong' : 'guess.wrong-from';
  const key = guessed === winner ? 'guess.right' : wrong;
  return html`<p><strong>${say(key, { player: say.player(winner), n: asked })}</strong></p>`;
}
