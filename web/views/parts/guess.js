// What stands in place of the winner under `hide-answer`.
import { html } from 'lit';
import { winner } from '../../solver/position.js';
import { button } from './fields.js';

/** @import { Store } from '../../state/store.js' */
/** @import { Say } from '../voice.js' */

/**
 * @param {Store} store
 * @param {Say} say
 * @param {bigint} n
 */
export function guessPrompt(store, say, n) {
  return html`<p class="lead">${say('guess', { n })}</p>
    <div class="row">
      ${button(say.player(1), () => store.reveal(1), 'mark p1')}
      ${button(say.player(2), () => store.reveal(2), 'mark p2')}
      ${button(say('guess.reveal'), () => store.reveal(null), 'link')}
    </div>`;
}

/**
 * @param {Store} store
 * @param {Say} say
 * @param {bigint} n
 */
export function guessOutcome({ guess }, say, n) {
  if (guess?.n !== n || !guess.player) return '';
  const player = winner(n);
  return say(guess.player === player ? 'guess.right' : 'guess.wrong', {
    player: say.player(player),
  });
}
