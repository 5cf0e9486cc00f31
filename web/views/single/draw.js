import { analyzePart } from '../../solver/position.js';
import { choices } from '../figures/choices.js';
import { isLong, key } from '../figures/position.js';
import { button, refusalMessage, verdict } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { moveText, outcomeText } from '../templates/moves.js';
import { pager } from '../templates/pager.js';

/** @import { SingleState } from './state.js' */
/** @import { Say } from '../voice.js' */
/** @typedef {ReturnType<typeof analyzePart>} Analysis */

const PAGE_SIZE = 12;

/** @param {SingleState} state @param {Say} say @param {bigint} n */
export function draw(state, say, n) {
  const { store } = state;
  const { value: analysis, error } = state.analysis(n, 0, PAGE_SIZE);
  if (error) return { head: refusalMessage(say, error) };
  const { winner, moveCount } = analysis;
  const names = { n, player: say.player(winner), other: say.player(winner === 1 ? 2 : 1) };
  const headline = verdict(
    winner,
    say('verdict', { n, player: names.player, short: isLong(n) ? 0 : 1 }),
  );
  // After a good move, the verdict would otherwise seem to have changed sides.
  const anew = state.trailTo(n).length > 1 ? say('choices.anew', { player: say.player(1) }) : '';
  return {
    head: store.shows('verdict') ? html`<p class="headline">${headline}</p>` : '',
    picture: store.shows('choices') ? picture(state, say, analysis) : '',
    caption: store.shows('caption')
      ? html`<p part="caption" class="centred">${anew} ${say(reasonFor(analysis), names)}</p>`
      : '',
    controls: moveCount > 0 && !store.options.show ? invitations(state, say) : '',
    more: store.shows('facts') && moveCount > 0 ? facts(state, say, analysis) : '',
    moreTitle: say('single.more', { n }),
  };
}

/** @param {Analysis} analysis */
function reasonFor({ n, winner }) {
  if (n === 1n) return 'why.one';
  if (n === 2n) return 'why.two';
  return winner === 1 ? 'why.even' : 'why.odd';
}

/**
 * What the move that is recommended subtracts.
 * @param {SingleState} state
 * @param {bigint} n
 */
const recommended = (state, n) =>
  state.store.perfectSteps?.[0].subtract ?? state.bestMove(n).value ?? 1n;

/** @param {SingleState} state @param {Say} say @param {Analysis} analysis */
function picture(state, say, { n, moveCount }) {
  const trail = state.trailTo(n);
  const figure = choices(say, {
    n,
    width: state.store.width,
    featured: moveCount > 0 ? recommended(state, n) : undefined,
    choose: state.store.shows('input') ? ({ to }) => state.walk([...trail, to]) : undefined,
  });
  const before = trail.at(-2);
  const back = before
    ? html`<p class="back minor ${before > 999n ? '' : 'in-corner'}"><button class="link"
        @click=${() => state.walk(trail.slice(0, -1))}>${say('choices.back', { n: before })}</button></p>`
    : '';
  return html`${figure} ${key(say)} ${back}`;
}

/** @param {SingleState} state @param {Say} say */
function invitations({ store }, say) {
  if (!store.offers('trace') && !store.offers('play')) return '';
  // It is the game that the facts are about, whatever the trace was left on.
  const watch = () =>
    store.open({ view: 'trace', strategy: 'optimal', opening: '', step: 0 }, true);
  return html`<div class="row middle invitations">
    ${store.offers('trace') ? button(say('single.watch'), watch, 'primary') : ''}
    ${store.offers('play') ? button(say('single.play'), () => store.open({ view: 'play' })) : ''}
  </div>`;
}

/** @param {SingleState} state @param {Say} say @param {Analysis} analysis */
function facts(state, say, analysis) {
  const { n, winner, factors, moveCount: count } = analysis;
  const length = analysis.length ?? state.store.perfectSteps?.length;
  const subtract = recommended(state, n);
  // Nothing is called best unless it was computed.
  const proved = winner === 1 ? 'single.best' : 'single.longest';
  const unproved = winner === 1 ? 'single.winning' : 'single.losing';
  /** @param {string} name @param {unknown} value */
  const fact = (name, value) => html`<div><dt class="quiet">${name}</dt><dd>${value}</dd></div>`;
  const product = factors.map(({ prime, power }, index) => {
    const times = index > 0 ? ' × ' : '';
    const exponent = power > 1 ? html`<sup>${power}</sup>` : '';
    return html`${times}${say.number(prime)}${exponent}`;
  });
  return html`<div part="facts" class="stack tight">
    <dl class="facts row">
      ${fact(say(length ? proved : unproved), moveText(say, { subtract, to: n - subtract }))}
      ${length ? fact(say('single.length'), say('single.moves', { count: length })) : ''}
      ${fact(say('single.factors'), html`<bdi dir="ltr" translate="no">${product}</bdi>`)}
    </dl>
    ${length ? html`<p class="quiet">${say('terms')}</p>` : ''}
    <p class="aside">${say('single.all', { count })}</p>
    ${moveList(state, say, analysis)}
  </div>`;
}

/** @param {SingleState} state @param {Say} say @param {Analysis} analysis */
function moveList(state, say, { n, moves, moveCount: count }) {
  /** @param {number} page */
  const turn = (page) => state.note({ movesPage: page });
  const page = pager(say, { count, size: PAGE_SIZE, page: state.scratch.movesPage ?? 0, turn });
  const shown = page.start ? analyzePart(n, page.start, PAGE_SIZE).moves : moves;
  const items = shown.map(
    (move) =>
      html`<li class="inline spread">
        ${moveText(say, move)} <span class="rigid" data-wins=${move.wins}>${outcomeText(say, move)}</span>
      </li>`,
  );
  return html`<div class="stack">${page.pager}<ul class="moves">${items}</ul></div>`;
}
