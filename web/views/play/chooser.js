// The means to make a move: a button for each divisor, and a field where there are very many.
import { nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { widthOf, wraps } from '../figures/position.js';
import { button, keepLinesApart, refusalMessage } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { breakable, outcomeText } from '../templates/moves.js';

/** @import { Game } from './game.js' */
/** @import { PlayState } from './state.js' */
/** @import { Say } from '../voice.js' */

const MOST_WITHOUT_FIELD = 64;
/** The smallest position with more moves than that. */
const LEAST_WITH_FIELD = 10080n;
/** Below this, no position has more moves than one row holds on a phone. */
const LEAST_FOR_TWO_ROWS = 24n;

/**
 * The buttons keep their rows throughout a game. If a position has more moves than those hold, they
 * are its smallest and its largest, and a button between them uncovers the rest.
 * @param {PlayState} state
 * @param {Say} say
 * @param {bigint} n
 * @param {Game} game
 */
export function chooser(state, say, n, game) {
  const { value: offer, error } = state.offer(game.position);
  if (error) return refusalMessage(say, error);
  const { scratch, store } = state;
  const { hint } = store.exercise;
  const each = Math.max(3.4, widthOf(game.position) + 1.4);
  const columns = Math.max(2, Math.floor(store.width / each));
  const rows = n >= LEAST_FOR_TWO_ROWS && store.width < 34 ? 2 : 1;
  const hidden = offer.moves.length > columns * rows ? offer.moves.length - columns * rows + 1 : 0;
  const gap = Math.floor((offer.moves.length - hidden) / 2) || 1;

  /** @param {bigint} [subtract] */
  const preview = (subtract) => () =>
    scratch.preview === subtract || state.note({ preview: subtract });
  // After a tap the focus passes to a move that nobody chose.
  /** @param {bigint} subtract @returns {(event: { target: Element }) => void} */
  const previewByKey = (subtract) => (event) =>
    event.target.matches(':focus-visible') && preview(subtract)();

  /** @param {bigint} subtract @returns {(event: { target: Element }) => void} */
  const take = (subtract) => (event) => {
    // The list is about to close, and would leave the reader far below the game.
    if (scratch.allMoves)
      event.target.closest('.board')?.firstElementChild?.scrollIntoView({ block: 'nearest' });
    state.take(n, game, subtract);
  };

  const buttons = offer.moves.map(
    (move, index) => html`<button part="move" data-subtract=${move.subtract}
      data-wins=${hint ? move.wins : nothing} title=${hint ? outcomeText(say, move) : nothing}
      ?hidden=${!scratch.allMoves && index >= gap && index < gap + hidden}
      @click=${take(move.subtract)}
      @pointermove=${preview(move.subtract)} @focus=${previewByKey(move.subtract)}>
      <strong dir="ltr">−${breakable(say.number(move.subtract))}</strong>
      <small dir=${say.direction}>${breakable(say('play.leaves', { to: move.to }))}
        ${hint ? html`<b class="line">${say(move.wins ? 'move.good' : 'move.bad')}</b>` : ''}</small></button>`,
  );
  const others = html`<button aria-expanded=${Boolean(scratch.allMoves)}
    @click=${() => state.note({ allMoves: !scratch.allMoves })}>${scratch.allMoves ? say('play.fewer') : say('play.others', { count: hidden })}</button>`;
  if (hidden) buttons.splice(gap, 0, others);

  const canReplay = game.winner && game.moves.length > 0 && store.offers('trace');
  const style = `--columns:${Math.min(columns, buttons.length || 1)};--rows:${game.moves.length > 0 || !game.winner ? rows : 0};--each:${each}`;
  // New buttons for each position, so that none keeps the focus or the hover of another move.
  return keyed(
    game.position,
    html`<div part="controls" class="chooser screen ${wraps(n) ? 'two-lines' : ''}" role="group"
      aria-labelledby="turn faced" dir="ltr" .style=${style} @pointerleave=${preview()}>
      ${buttons} ${canReplay ? button(say('play.replay'), () => state.replay(n, game), 'primary') : ''}
    </div>`,
  );
}

/** @param {PlayState} state @param {Say} say @param {bigint} n @param {Game} game */
export function moveField(state, say, n, game) {
  const count = state.offer(game.position).value?.moveCount ?? 0;
  if (n < LEAST_WITH_FIELD) return '';
  if (count <= MOST_WITHOUT_FIELD) return html`<div class="move-field"></div>`;
  const { typedMove = '', moveError } = state.scratch;
  const take = () => state.take(n, game, typedMove);
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => state.note({ typedMove: target.value, moveError: undefined });
  /** @param {KeyboardEvent} event */
  const onKey = (event) => event.key === 'Enter' && take();
  return html`<div class="row move-field">
      <input part="move-input" autocomplete="off" enterkeyhint="go" aria-labelledby="turn" dir="ltr"
        placeholder=${say('play.type', { count })} aria-invalid=${Boolean(moveError)}
        .value=${live(typedMove)} @input=${onInput} @beforeinput=${keepLinesApart} @keydown=${onKey}>
      ${typedMove ? button(say('play.take'), take, 'primary') : ''}
    </div>
    ${refusalMessage(say, moveError)}`;
}
