import { RULES } from '../../solver/textbook.js';
import { key, letter } from '../figures/position.js';
import { watch } from '../open.js';
import { arrowKeys } from '../templates/arrows.js';
import { controls, speedField } from '../templates/controls.js';
import { caption, checkbox, fold, refusalMessage, select } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { code } from './code.js';
import { grid, shapeOf } from './grid.js';
import { narration, question } from './sentences.js';
import { tree } from './tree.js';

/** @import { Cell } from '../../solver/textbook.js' */
/** @import { TableState } from './state.js' */
/** @import { Say } from '../voice.js' */

const CELLS_FOR_STRIPES = 6;
/** Under more rows than this, a phone would not show the question and its buttons. */
const MOST_ROWS_ABOVE_MARKS = 5;

/**
 * Other rules are always stated, or the table would seem wrong.
 * @param {TableState} state
 * @param {Say} say
 */
export function preface({ variant }, say) {
  if (!variant) return '';
  return html`<p part="rules" class="rules shaded minor" data-rules=${variant}><strong>${say('rules.other')}</strong>
    ${say(`rules.${variant}`)}</p>`;
}

/** @param {TableState} state @param {Say} say @param {bigint} n */
export function draw(state, say, n) {
  const { store } = state;
  const { value: cells, error } = state.cells;
  if (error) return { head: refusalMessage(say, error) };
  const { step, width } = store;
  const { byReader } = state;
  /** @type {Cell | undefined} The one that the reader is to mark. */
  const asked = byReader ? cells[step] : undefined;
  const isMissed = state.scratch.wrongCell === asked?.n;
  // While it runs, a step first looks back, and then marks its cell.
  const isLooking = store.playback.isEarly && cells[step - 1]?.lookups.length > 0;
  const marking = { cells, width, filled: isLooking ? step - 1 : step };

  const table = store.shows('grid')
    ? grid(say, {
        ...marking,
        now: byReader ? (asked?.n ?? 0) : step,
        explained: !byReader || isMissed,
        touch: asked ? undefined : touchOf(state),
      })
    : '';
  const calls = store.shows('tree')
    ? tree(say, {
        ...marking,
        now: step,
        memo: state.options.memo,
        setMemo: (memo) => state.change({ memo }),
      })
    : '';
  const { text, room } = byReader
    ? question(say, cells, step, isMissed, store.exercise.slips)
    : narration(say, cells, step, isLooking);
  const isTableBelow = byReader && shapeOf(cells.length, width).rows > MOST_ROWS_ABOVE_MARKS;
  const partial = say('table.partial', { cells: cells.length, n });

  // The proof and the programs hold for the divisor game alone, and would give its pattern away.
  const solved = !asked && !state.variant;
  const striped = store.options.show || step >= Math.min(CELLS_FOR_STRIPES, cells.length);
  return {
    picture: isTableBelow && table ? '' : table || calls,
    caption: store.shows('caption') ? caption(text, room) : '',
    controls: byReader ? marks(state, say, asked) : controls(store, say),
    rest: [
      table && n > cells.length ? html`<p class="quiet centred">${partial}</p>` : '',
      isTableBelow ? table : '',
      table || calls ? key(say, true, table ? '' : 'boxed') : '',
      store.shows('options') ? options(state, say) : '',
      table && calls ? fold(store, say('tree.title'), calls) : '',
      store.shows('code') && solved ? fold(store, say('code.title'), code(state, say)) : '',
      store.shows('proof') && solved && striped ? proof(say) : '',
    ],
  };
}

/** @param {TableState} state @param {Say} say */
function options(state, say) {
  const rules = select(
    say('rules'),
    RULES,
    state.options.rules,
    (name) => say(`rules.${name}.name`),
    (rules) => state.change({ rules }),
  );
  const { byReader, store } = state;
  // Where an author has set the table as an exercise, unticking the box would give the answers away.
  const isSet = store.values.slot('fill').given === 'reader' && store.values.views.length === 1;
  const toggle = () => state.change({ fill: byReader ? 'solver' : 'reader' });
  return html`<div part="options" class="row apart minor screen">
    ${isSet || store.concealed ? '' : checkbox(say('table.by-reader'), byReader, toggle)}
    ${byReader ? '' : speedField(store, say)} ${rules}
  </div>`;
}

/**
 * A cell opens its trace, where there is one of this game and N is not fixed.
 * @param {TableState} state
 */
function touchOf(state) {
  const { store } = state;
  if (state.variant || !store.offers('trace') || !store.shows('input')) return undefined;
  return {
    focused: state.scratch.focusedCell ?? 1,
    /** @param {number} n */
    focus: (n) => state.note({ focusedCell: n }),
    /** @param {number} n */
    open: (n) => watch(store, BigInt(n), n <= store.step),
  };
}

/** @param {TableState} state @param {Say} say @param {Cell | undefined} cell */
function marks(state, say, cell) {
  const { store } = state;
  if (!store.shows('controls')) return '';
  /** @param {boolean} wins */
  const choice = (wins) =>
    html`<button part="mark" class="number" data-wins=${wins} data-repeat
      ?disabled=${!cell} @click=${() => cell && state.mark(cell, wins)}>
      ${letter(say, wins)} ${say(wins ? 'move.wins' : 'move.loses')}</button>`;
  return html`<div part="controls" class="marks centred arrow-keys" tabindex="-1" @keydown=${arrowKeys}>
    <div class="row middle">${choice(true)} ${choice(false)}</div>
    <button part="restart" class="link minor" ?disabled=${store.step === state.restartStep}
      @click=${() => state.restart()}>${restartLabel(state, say)}</button>
  </div>`;
}

/** @param {TableState} state @param {Say} say */
function restartLabel({ given, restartStep }, say) {
  if (given === 0) return say('table.restart');
  return restartStep === 0 ? say('table.empty') : say('table.back', { count: given });
}

/** @param {Say} say */
function proof(say) {
  return html`<div part="proof" class="proof shaded">
    <strong>${say('proof.title')}</strong>
    <ol><li>${say('proof.even')}</li><li>${say('proof.odd')}</li></ol>
  </div>`;
}
