// The reader plays, against the solver or a friend.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { parseNumber } from '../solver/numbers.js';
import { attempt } from '../state/attempt.js';
import { gameOf } from '../state/game.js';
import { OPPONENTS } from '../state/settings.js';
import { blocks } from './figures/blocks.js';
import { button, keepLinesApart, refusalMessage, select, verdict } from './parts/fields.js';
import { outcomeText, pageOfMoves } from './parts/moves.js';
import { openingRefusal } from './parts/opening.js';
import { stepGrade, stepList, stepSentence } from './parts/steps.js';

/** @import { Move } from '../solver/position.js' */
/** @import { Game } from '../state/game.js' */
/** @import { Store } from '../state/store.js' */
/** @import { Say } from './voice.js' */

const MOST_BUTTONS = 64;

/**
 * @param {Store} store
 * @param {Say} say
 */
export function opponentField(store, say) {
  return select(
    say('play.opponent'),
    OPPONENTS,
    store.options.opponent,
    (opponent) => say(`opponent.${opponent}`),
    (opponent) => store.change({ opponent, moves: '' }),
  );
}

/**
 * @param {Store} store
 * @param {Say} say
 * @param {bigint} n
 */
export function playView(store, say, n) {
  const { value: game, error } = store.game(n);
  if (error) return openingRefusal(store, say, error);
  const { steps, moves, solver, winner, lastTurn } = game;
  const { concealed } = store;
  /** @param {1 | 2} player */
  const nameOf = (player) =>
    solver ? say(player === solver ? 'player.solver' : 'player.you') : say.player(player);
  const toggleHint = () => {
    store.hint = concealed || !store.hint;
    store.reveal(null);
  };
  const replay = () => {
    store.reveal(null);
    const played = moves.join(' ');
    store.change({ view: 'trace', opening: played, moves: played });
  };
  const canReplay = steps.length > 0 && store.options.views.includes('trace');

  return html`<div class="row">
      ${winner && canReplay ? button(say('play.replay'), replay, 'primary') : ''}
      ${winner ? '' : html`<button aria-pressed=${store.hint && !concealed} @click=${toggleHint}>${say('play.hint')}</button>`}
      <button part="undo" ?disabled=${lastTurn < 0}
        @click=${() => store.change({ moves: moves.slice(0, lastTurn).join(' ') })}>${say('play.undo')}</button>
      ${lastTurn < 0 ? '' : button(say('play.restart'), () => store.change({ moves: '' }), 'link')}
    </div>
    <div class="stack round" aria-live="polite">
      ${lastTurn < 0 ? html`<p class="quiet">${say('play.rules')}</p>` : ''}
      ${steps.slice(Math.max(lastTurn, 0)).map(
        (step) => html`<div class="stage">
          <p>${stepSentence(say, step, nameOf(step.player))} ${concealed ? '' : stepGrade(say, step)}</p>
          ${blocks(say, { n, ...step, taken: true })}
        </div>`,
      )}
      ${winner ? html`<p class="lead">${verdict(winner, say('step.end', { player: nameOf(winner) }))}</p>` : ''}
    </div>
    ${winner ? '' : turn(store, say, n, game)}
    ${stepList(say, steps, { played: steps.length, named: concealed ? null : ['blunder'] })}`;
}

/**
 * The position, and the means to move from it.
 * @param {Store} store
 * @param {Say} say
 * @param {bigint} n
 * @param {Game} game
 */
function turn(store, say, n, { position, toMove, solver, moves: played }) {
  const { value: analysis, error } = store.analysis(position, 0, MOST_BUTTONS);
  if (error) return refusalMessage(say, error);
  const { moves, moveCount } = analysis;
  const hint = store.hint && !store.concealed;

  /** @param {bigint | string} move */
  const take = (move) => {
    const next = attempt(() => gameOf(n, [...played, parseNumber(move)], store.options.opponent));
    store.scratch.moveError = next.error;
    if (next.value) store.change({ moves: next.value.moves.join(' ') });
    store.redraw();
  };

  const prompt = say(solver ? 'play.your-turn' : 'play.turn', {
    player: say.player(toMove),
    n: position,
  });
  const hintedPage = () => {
    const page = pageOfMoves(store, say, position, moveCount);
    return [page.pager, moveButtons(store, say, page.moves, hint, take)];
  };
  const chooser =
    moveCount > MOST_BUTTONS
      ? html`${moveField(store, say, moveCount, take)} ${hint ? hintedPage() : ''}`
      : moveButtons(store, say, moves, hint, take);
  return html`<p class="lead mark p${toMove}" id="turn">${prompt}</p>
    ${blocks(say, { n, from: position, player: toMove, subtract: store.scratch.preview })} ${chooser}`;
}

/**
 * @param {Store} store
 * @param {Say} say
 * @param {Move[]} moves
 * @param {boolean} hint
 * @param {(move: bigint) => void} take
 */
function moveButtons(store, say, moves, hint, take) {
  /** @param {bigint | null} subtract */
  const preview = (subtract) => () => {
    if (store.scratch.preview !== subtract) store.redraw();
    store.scratch.preview = subtract;
  };
  // In the solver's order, the first button would always be the best.
  const rising = [...moves].sort((a, b) => Number(a.subtract - b.subtract));
  return html`<div class="row choices" role="group" aria-labelledby="turn">
    ${rising.map(
      (move) => html`<button part="move" data-subtract=${move.subtract}
        data-wins=${hint ? move.wins : nothing} @click=${() => take(move.subtract)}
        @pointermove=${preview(move.subtract)} @focus=${preview(move.subtract)}>${say.number(move.subtract)}
        ${hint ? html`<small>${outcomeText(say, move)}</small>` : ''}</button>`,
    )}
  </div>`;
}

/**
 * @param {Store} store
 * @param {Say} say
 * @param {number} count
 * @param {(move: string) => void} take
 */
function moveField(store, say, count, take) {
  const { scratch } = store;
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => {
    scratch.typedMove = target.value;
    scratch.moveError = undefined;
    store.redraw();
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => event.key === 'Enter' && take(scratch.typedMove);
  return html`<div class="row">
      <input part="move-input" class="grow" autocomplete="off" aria-labelledby="turn"
        placeholder=${say('play.type', { count })} aria-invalid=${Boolean(scratch.moveError)}
        .value=${live(scratch.typedMove)} @input=${onInput} @beforeinput=${keepLinesApart} @keydown=${onKey}>
      ${button(say('play.take'), () => take(scratch.typedMove), 'primary')}
    </div>
    ${refusalMessage(say, scratch.moveError)}`;
}
