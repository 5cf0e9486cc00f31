// One N: who wins, why, and with which move.
import { html } from 'lit';
import { button, refusalMessage, verdict } from './parts/fields.js';
import { moveText, outcomeText, pageOfMoves } from './parts/moves.js';

/** @import { Store } from '../state/store.js' */
/** @import { Say } from './voice.js' */

/**
 * @param {Store} store
 * @param {Say} say
 * @param {bigint} n
 */
export function singleView(store, say, n) {
  const { value: analysis, error } = store.analysis(n, 0, 1);
  if (error) return refusalMessage(say, error);
  const { winner, length, factors, moveCount: count } = analysis;
  const player = say.player(winner);
  const why = count === 0 ? 'why.one' : winner === 1 ? 'why.even' : 'why.odd';
  const answer = html`<div class="stack" aria-live="polite">
    <p class="headline">${verdict(winner, say('verdict', { player }))}</p>
    <p>${say(why, { n, player })}</p>
  </div>`;
  if (count === 0) return html`${answer}`;

  // Nothing is called best unless it was computed.
  const proved = winner === 1 ? 'single.best' : 'single.longest';
  const unproved = winner === 1 ? 'single.winning' : 'single.losing';
  /** @param {string} name @param {unknown} value */
  const fact = (name, value) => html`<div><dt class="quiet">${name}</dt><dd>${value}</dd></div>`;
  const subtract = store.bestMove(n).value ?? 1n;
  const product = factors.map(
    ({ prime, power }, index) =>
      html`${index ? ' × ' : ''}${say.number(prime)}${power > 1 ? html`<sup>${power}</sup>` : ''}`,
  );

  const { moves, pager } = pageOfMoves(store, say, n, count);
  const items = moves.map(
    (move) =>
      html`<li>${moveText(say, move)} <span data-wins=${move.wins}>${outcomeText(say, move)}</span></li>`,
  );
  const watch = () => {
    store.change({ view: 'trace', opening: '' });
    store.playback.play();
  };

  return html`${answer}
    <dl class="facts">
      ${fact(say(length === null ? unproved : proved), moveText(say, { subtract, to: n - subtract }))}
      ${length === null ? '' : fact(say('single.length'), say('single.moves', { count: length }))}
      ${fact(say('single.factors'), html`<bdi dir="ltr">${product}</bdi>`)}
    </dl>
    ${
      store.options.views.includes('trace')
        ? html`<p>${button(say('single.watch'), watch, 'primary')}</p>`
        : ''
    }
    <details><summary>${say('single.all', { count })}</summary>
      <div class="stack">${pager}<ul class="moves">${items}</ul></div></details>`;
}
