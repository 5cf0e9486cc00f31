// The means to make a move: a button for each divisor, and a field where there are very many.
import { nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { moveFrom } from '../../solver/position.js';
import { widthOf, wraps } from '../figures/position.js';
import { arrowKeys } from '../templates/arrows.js';
import { classes } from '../templates/classes.js';
import { button, keepLinesApart, refusalMessage } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { breakable, outcomeText } from '../templates/moves.js';

/** @import { Move } from '../../solver/position.js' */
/** @import { Game } from './game.js' */
/** @import { PlayState } from './state.js' */
/** @import { Say } from '../voice.js' */

const MOST_WITHOUT_FIELD = 64;
/** The smallest position with more moves than that. */
const LEAST_WITH_FIELD = 10080n;
/** Below this, no position has more moves than one row holds on a phone. */
const LEAST_FOR_TWO_ROWS = 24n;

/**
 * The buttons keep their rows throughout the game from n.
 * @param {PlayState} state
 * @param {bigint} n
 */
export function buttonRows({ store }, n) {
  const rows = n >= LEAST_FOR_TWO_ROWS && store.width < 34 ? 2 : 1;
  return { rows, style: wraps(n) ? 'two-lines' : '' };
}

/** The room, in em, that the button of the largest move needs. @param {bigint} position */
function buttonWidth(position) {
  const size = position > 999n ? 1 : 1.25;
  const minusSign = 0.85;
  const padding = 0.65;
  return Math.max(3.4, size * (1.06 * widthOf(position / 2n) + minusSign) + padding);
}

/**
 * The moves to draw, in rising order. If there is too little room, they are the smallest and the
 * largest, and one place between them is left for the button that uncovers the rest.
 * @param {Move[]} moves
 * @param {number} room
 * @param {Move} [picked] It must be among them.
 */
function fitting(moves, room, picked) {
  const isAll = moves.length <= room;
  const small = Math.floor((room - 1) / 2) || 1;
  const large = room - 1 - small;
  let drawn = isAll ? moves : moves.filter((_, at) => at < small || at >= moves.length - large);
  if (picked && !drawn.some(({ subtract }) => subtract === picked.subtract)) {
    drawn = [...drawn.slice(0, small - 1), picked, ...drawn.slice(small)];
  }
  return { drawn, gap: isAll ? undefined : small };
}

/**
 * @param {PlayState} state
 * @param {Say} say
 * @param {bigint} n
 * @param {Game} game
 * @param {bigint} [reply] What the solver is about to subtract. The buttons then only show its turn.
 */
export function chooser(state, say, n, game, reply) {
  const { position } = game;
  const { value: offer, error } = state.offer(position);
  if (error) return refusalMessage(say, error);
  const { scratch, store } = state;
  const { hint } = store.exercise;
  const { rows, style } = buttonRows(state, n);
  const each = buttonWidth(position);
  const columns = Math.max(2, Math.floor(store.width / each));
  const { drawn, gap } = fitting(
    offer.moves,
    columns * rows,
    reply ? moveFrom(position, reply) : undefined,
  );

  /** @param {bigint} [subtract] */
  const preview = (subtract) => () => {
    if (!reply && scratch.preview !== subtract) state.note({ preview: subtract });
  };
  // Only the keyboard's focus previews a move. After a tap, the focus lands on one that nobody chose.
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

  /** @param {Move} move */
  const moveButton = (move) => {
    const { subtract } = move;
    const quality = hint
      ? html`<b class="line">${say(move.wins ? 'move.good' : 'move.bad')}</b>`
      : '';
    return html`<button part="move" class=${subtract === reply ? 'picked' : ''} data-subtract=${subtract}
      data-wins=${hint ? move.wins : nothing} title=${hint ? outcomeText(say, move) : nothing}
      ?hidden=${!scratch.allMoves && !drawn.includes(move)} ?disabled=${Boolean(reply)}
      @click=${take(subtract)} @pointermove=${preview(subtract)} @focus=${previewByKey(subtract)}>
      <strong dir="ltr">−${breakable(say.number(subtract))}</strong>
      <small dir=${say.direction}>${breakable(say('play.leaves', { to: move.to }))} ${quality}</small>
    </button>`;
  };
  const buttons = (reply ? drawn : offer.moves).map(moveButton);
  if (gap) buttons.splice(gap, 0, moreButton(state, say, offer.moveCount, drawn.length));

  const sizes = `--_dg-columns:${Math.min(columns, buttons.length)};--_dg-rows:${rows};--_dg-each:${each}`;
  const look = classes({ long: position > 999n, idle: reply });
  return html`<div part="controls" class="chooser divisors screen ${style} ${look}" role="group" tabindex="-1"
    aria-labelledby="turn faced" dir="ltr" .style=${sizes} @pointerleave=${preview()}
    @keydown=${arrowKeys}>${buttons}</div>`;
}

/**
 * @param {PlayState} state
 * @param {Say} say
 * @param {number} all The count of the moves.
 * @param {number} drawn
 */
function moreButton(state, say, all, drawn) {
  const isOpen = Boolean(state.scratch.allMoves);
  // Where there is a field, that gives the count.
  const more =
    all > MOST_WITHOUT_FIELD ? say('play.more') : say('play.others', { count: all - drawn });
  return html`<button aria-expanded=${isOpen} ?disabled=${state.isReplying}
    @click=${() => state.note({ allMoves: !isOpen })}>${isOpen ? say('play.fewer') : more}</button>`;
}

/** @param {PlayState} state @param {Say} say @param {bigint} n @param {Game} game */
export function moveField(state, say, n, game) {
  const count = state.offer(game.position).value?.moveCount ?? 0;
  if (n < LEAST_WITH_FIELD) return '';
  if (count <= MOST_WITHOUT_FIELD) return html`<div class="move-field"></div>`;
  const { typedMove = '', moveError } = state.scratch;
  const take = () => {
    if (!state.isReplying) state.take(n, game, typedMove);
  };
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
