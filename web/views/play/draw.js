import { keyed } from 'lit/directives/keyed.js';
import { winner as winnerFrom } from '../../solver/position.js';
import { lanes } from '../figures/lanes.js';
import { gamePictures } from '../figures/pictures.js';
import { key, largePosition } from '../figures/position.js';
import { risingFrom } from '../figures/rise.js';
import { arrowKeys } from '../templates/arrows.js';
import { button, longest, select, verdict } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { openingRefusal } from '../templates/opening.js';
import { stepList } from '../templates/steps.js';
import { chooser, moveField } from './chooser.js';
import { endingButtons, endingCard, moral } from './ending.js';
import { beforeLastMove, OPPONENTS } from './game.js';
import { round } from './round.js';

/** @import { Game } from './game.js' */
/** @import { PlayState } from './state.js' */
/** @import { Say } from '../voice.js' */

/** A number rises as fast as in a turn of Watch that takes this long. */
const TURN_MS = 2400;

/** @param {PlayState} state @param {Say} say @param {bigint} n */
export function draw(state, say, n) {
  const { store } = state;
  const { value: whole, error } = state.game(n);
  if (error) return openingRefusal(store, say, error);
  const game = state.isReplying ? beforeLastMove(whole) : whole;
  const reply = state.isReplying ? whole.moves.at(-1) : undefined;
  const { steps, skipped, solver, position, toMove } = game;
  const nameOf = say.namesAgainst(solver);
  const { graded } = state;
  const marked = state.marked && !reply;

  const { preview } = state.scratch;
  const last = steps.at(-1);
  const positions = [steps[0]?.from ?? n, ...steps.map(({ to }) => to)];
  const line = { positions, now: steps.length, marked, graded, open: true };
  const named = graded ? /** @type {['blunder']} */ (['blunder']) : null;
  const pictures = gamePictures(store, say, {
    main: store.shows('lanes') && lanes(say, line, store.width, true),
    line,
    cut:
      last && !preview
        ? { n, ...last, taken: true }
        : { n, from: position, player: toMove, subtract: preview },
    list: stepList(say, steps, { marked: steps.length, nameOf, named, skipped }),
  });
  const playable = store.shows('controls');
  return {
    head: headline(state, say, game),
    picture: playable ? board(state, say, n, game, reply) : pictures.main,
    caption: store.shows('caption') ? round(state, say, n, game, moral(state, say, game)) : '',
    captionGrows: true,
    history: playable ? pictures.main : '',
    controls: controls(state, say, n, whole, game),
    rest: [
      store.shows('options') ? options(state, say) : '',
      store.shows('lanes') ? key(say, marked) : '',
    ],
    // The list grows, so it comes last.
    more: pictures.others,
  };
}

/**
 * Whose move it is, or who has won.
 * @param {PlayState} state
 * @param {Say} say
 * @param {Game} game
 */
function headline(state, say, game) {
  const { store } = state;
  const { winner, solver, toMove } = game;
  const saysWinner = winner && store.shows('verdict');
  const end = saysWinner ? say('step.end', { player: say.namesAgainst(solver)(winner) }) : '';
  if (!store.shows('controls')) {
    return saysWinner ? html`<p class="headline">${verdict(winner, end)}</p>` : '';
  }
  const isTask = isTaskNow(state, game);
  const ask = isTask ? say('play.task') : turnOf(say, solver, toMove);
  // The board shows the ending, but only this line is read out when it changes.
  const content = winner
    ? html`<span class="unseen">${end}</span>`
    : html`<strong class="mark p${toMove} ${isTask ? '' : 'screen'}">${ask}</strong>`;
  const room = longest(turnOf(say, solver, 1), turnOf(say, solver, 2), say('play.task'));
  return html`<p id="turn" class="headline roomy" data-longest=${room}>${content}</p>`;
}

/**
 * With N fixed and a hint at hand, the first move is a task.
 * @param {PlayState} state
 * @param {Game} game
 */
function isTaskNow({ store, graded }, { solver, undoable, position }) {
  const isSet = solver && graded && store.shows('hint') && !store.shows('input');
  return isSet && !undoable && winnerFrom(position) === 1;
}

/** @param {Say} say @param {1 | 2 | null} solver @param {1 | 2} player */
function turnOf(say, solver, player) {
  if (!solver || say.named) return say('play.turn', { player: say.player(player) });
  return say(player === solver ? 'play.solvers-turn' : 'play.your-turn');
}

/**
 * The number and its moves, or the ending and its buttons.
 * @param {PlayState} state
 * @param {Say} say
 * @param {bigint} n
 * @param {Game} game
 * @param {bigint} [reply] What the solver is about to subtract.
 */
function board(state, say, n, game, reply) {
  const { position, toMove, winner, moves } = game;
  const top =
    winner && state.store.shows('verdict')
      ? endingCard(say, game, winner)
      : largePosition(say, position, { marked: false, player: toMove });
  const bottom = winner ? endingButtons(state, say, n, game) : chooser(state, say, n, game, reply);
  const motion = state.scratch.reply ? 'arrived' : '';
  // New nodes for each position, so that no button keeps the focus or the hover of another move.
  return html`<div class="board stack tight p${toMove} ${motion}"
    ${risingFrom(position, `[data-subtract="${moves.at(-1)}"]`, TURN_MS)}>${keyed(position, [top, bottom])}</div>`;
}

/**
 * @param {PlayState} state
 * @param {Say} say
 * @param {bigint} n
 * @param {Game} whole The game with the solver's reply.
 * @param {Game} drawn The game as far as it is drawn.
 */
function controls(state, say, n, whole, drawn) {
  const { store } = state;
  const { exercise } = store;
  const hint = store.shows('hint')
    ? html`<button part="hint" aria-pressed=${exercise.hint} ?disabled=${Boolean(drawn.winner)}
        @click=${() => exercise.toggleHint()}>${say('play.hint')}</button>`
    : '';
  if (!store.shows('controls')) return hint && html`<div class="row">${hint}</div>`;
  return html`<div part="controls" class="stack tight">
    <div class="row minor arrow-keys" tabindex="-1" @keydown=${arrowKeys}>
      ${hint}
      <button part="undo" data-repeat ?disabled=${!whole.undoable}
        @click=${() => state.undo(whole)}>${say('play.undo')}</button>
      <button part="restart" ?disabled=${!whole.undoable}
        @click=${() => state.restart()}>${say('play.restart')}</button>
    </div>
    ${moveField(state, say, n, drawn)}
  </div>`;
}

/**
 * Who plays.
 * @param {PlayState} state
 * @param {Say} say
 */
function options(state, say) {
  const { opponent } = state.options;
  const { nextOpponent } = state.scratch;
  const question = nextOpponent
    ? html`<div class="row" role="alert">
        <span>${say('play.ends-game')}</span>
        ${button(say('play.switch'), () => state.restart(nextOpponent), 'primary')}
        ${button(say('play.keep'), () => state.chooseOpponent(opponent), 'link')}
      </div>`
    : '';
  const choice = select(
    say('play.opponent'),
    OPPONENTS,
    nextOpponent ?? opponent,
    (each) => say(`opponent.${each}`),
    (each) => state.chooseOpponent(each),
  );
  return html`<div part="options" class="opponent row minor screen" data-heirs=".opponent>*>select">
    ${choice} ${question}
  </div>`;
}
