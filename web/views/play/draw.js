import { winner as winnerFrom } from '../../solver/position.js';
import { lanes } from '../figures/lanes.js';
import { gamePictures } from '../figures/pictures.js';
import { isLong, key, largePosition } from '../figures/position.js';
import { caption, longest, select, verdict } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { openingRefusal } from '../templates/opening.js';
import { gradeOf, moveSentence, stepList } from '../templates/steps.js';
import { chooser, moveField } from './chooser.js';
import { OPPONENTS } from './game.js';

/** @import { Step } from '../../solver/trace.js' */
/** @import { Game } from './game.js' */
/** @import { PlayState } from './state.js' */
/** @import { NameOf } from '../templates/steps.js' */
/** @import { Say } from '../voice.js' */

/** @param {PlayState} state @param {Say} say @param {bigint} n */
export function draw(state, say, n) {
  const { store } = state;
  const { value: game, error } = state.game(n);
  if (error) return openingRefusal(store, say, error);
  const { steps, skipped, solver, position, toMove } = game;
  const nameOf = say.namesAgainst(solver);
  const { graded, marked } = state;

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
    list: stepList(say, steps, { played: steps.length, nameOf, named, skipped }),
  });
  const playable = store.shows('controls');
  return {
    head: headline(state, say, game, nameOf),
    picture: playable ? board(state, say, n, game) : pictures.main,
    caption: store.shows('caption') ? round(state, say, n, game, nameOf) : '',
    history: playable ? pictures.main : '',
    controls: controls(state, say, n, game),
    rest: store.shows('lanes') ? key(say, marked) : '',
    // The list grows, so it comes last.
    more: [store.shows('options') ? options(state, say) : '', pictures.others],
  };
}

/** Whose move it is, or who has won. @param {PlayState} state @param {Say} say @param {Game} game @param {NameOf} nameOf */
function headline({ store, graded }, say, game, nameOf) {
  const { winner, solver, toMove, undoable, position: n } = game;
  if (!store.shows('controls') && !(winner && store.shows('verdict'))) return '';
  // With N fixed and a hint at hand, the first move is a task.
  const isSet = solver && graded && store.shows('hint') && !store.shows('input');
  const isTask = isSet && !undoable && winnerFrom(n) === 1;
  const turn = solver && !say.named ? 'play.your-turn' : 'play.turn';
  const ask = say(isTask ? 'play.task' : turn, { player: say.player(toMove) });
  const endOf = (/** @type {1 | 2} */ player) => say('step.end', { player: nameOf(player) });
  const end = winner && store.shows('verdict') ? verdict(winner, endOf(winner)) : '';
  return html`<p id="turn" class="headline roomy" data-longest=${longest(endOf(1), endOf(2))}>${winner ? end : html`<strong class="mark p${toMove} ${isTask ? '' : 'screen'}">${ask}</strong>`}</p>`;
}

/** The number, and under it the moves. @param {PlayState} state @param {Say} say @param {bigint} n @param {Game} game */
function board(state, say, n, game) {
  return html`<div class="board stack tight">
    ${largePosition(say, game.position, { marked: false, player: game.toMove })}
    ${chooser(state, say, n, game)}
  </div>`;
}

/**
 * A line for the reader's last move and one for the reply, or else the rules.
 * @param {PlayState} state
 * @param {Say} say
 * @param {bigint} n
 * @param {Game} game
 * @param {NameOf} nameOf
 */
function round({ graded }, say, n, { steps, skipped, lastTurn, solver, winner }, nameOf) {
  const label = isLong(n) ? 'step.brief' : 'play.move';
  /** @param {Step} step */
  const grade = (step) => {
    if (!graded || step.player === solver) return '';
    if (step.quality === 'blunder') return gradeOf(say, step);
    return winnerFrom(step.to) === 2 ? html`<span part="grades">${say('step.winning')}</span>` : '';
  };
  const told = (lastTurn < 0 ? steps.slice(-1) : steps.slice(lastTurn - skipped)).map(
    (step) =>
      html`<span class="line">${moveSentence(say, label, step, nameOf)} ${grade(step)}</span> `,
  );
  const rules = say('play.rules');
  const move = say(label, {
    player: longest(nameOf(1), nameOf(2)),
    from: n,
    subtract: n / 2n,
    to: n,
  });
  const own = longest(rules, `${move} ${graded ? say('step.blunder', { best: n / 2n }) : ''}`);
  return caption(
    html`${lastTurn < 0 && !winner ? rules : ''} ${told}`,
    solver ? `${own}\n${move}` : own,
  );
}

/** @param {PlayState} state @param {Say} say @param {bigint} n @param {Game} game */
function controls(state, say, n, game) {
  const { winner, undoable } = game;
  const { store } = state;
  const { exercise } = store;
  const hint = store.shows('hint')
    ? html`<button part="hint" aria-pressed=${exercise.hint} ?disabled=${Boolean(winner)}
        @click=${() => exercise.toggleHint()}>${say('play.hint')}</button>`
    : '';
  if (!store.shows('controls')) return hint && html`<div class="row">${hint}</div>`;
  return html`<div part="controls" class="stack tight">
    <div class="row minor">
      ${hint}
      <button part="undo" data-repeat ?disabled=${!undoable} @click=${() => state.undo(game)}>${say('play.undo')}</button>
      <button part="restart" ?disabled=${!undoable} @click=${() => state.restart()}>${say('play.restart')}</button>
    </div>
    ${moveField(state, say, n, game)}
  </div>`;
}

/** @param {PlayState} state @param {Say} say */
function options(state, say) {
  return html`<div part="options" class="screen">${select(
    say('play.opponent'),
    OPPONENTS,
    state.options.opponent,
    (opponent) => say(`opponent.${opponent}`),
    (opponent) => state.restart(opponent),
  )}</div>`;
}
