import { live } from 'lit/directives/live.js';
import { RULES } from '../../solver/textbook.js';
import { letter } from '../figures/position.js';
import { watch } from '../open.js';
import { controls, speedField } from '../templates/controls.js';
import { caption, refusalMessage, select } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { takeAway } from '../templates/take-away.js';
import { grid } from './grid.js';
import { narration, question } from './sentences.js';

/** @import { Cell } from '../../solver/textbook.js' */
/** @import { TableState } from './state.js' */
/** @import { Say } from '../voice.js' */

const CELLS_FOR_STRIPES = 6;

/** Other rules are always stated, or the table would seem wrong. @param {TableState} state @param {Say} say */
export function preface({ variant }, say) {
  return (
    variant &&
    html`<p part="rules" class="rules shaded minor" data-rules=${variant}><strong>${say('rules.other')}</strong> ${say(`rules.${variant}`)}</p>`
  );
}

/** @param {TableState} state @param {Say} say @param {bigint} n */
export function draw(state, say, n) {
  const { store } = state;
  const { value: cells, error } = state.cells;
  if (error) return { head: refusalMessage(say, error) };
  const { step } = store;
  const { scratch, byReader: reader } = state;
  /** @type {Cell | undefined} The one that the reader is to mark. */
  const asked = reader ? cells[step] : undefined;
  const picture = {
    cells,
    filled: step,
    now: reader ? (asked?.n ?? 0) : step,
    explained: !reader || scratch.wrongCell === asked?.n,
    touch: asked ? undefined : touchOf(state),
  };
  const [text, room] = reader
    ? question(say, cells, step, picture.explained, store.exercise.mistakes.cell)
    : narration(say, cells, step);
  // The proof and the programs hold for the divisor game alone, and would give its pattern away.
  const solved = !asked && !state.variant;
  const striped = store.options.show || step >= Math.min(CELLS_FOR_STRIPES, cells.length);
  return {
    picture: store.shows('grid') ? grid(say, picture) : '',
    caption: store.shows('caption') ? caption(text, room) : '',
    controls: reader ? marks(state, say, asked) : controls(store, say),
    rest: [
      store.shows('caption') && !reader ? cost(say, n, cells, step) : '',
      store.shows('options') ? options(state, say) : '',
      store.shows('proof') && solved && striped ? proof(say) : '',
      store.shows('code') && solved ? code(state, say) : '',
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
  // The solver's table must not be one click away from an exercise.
  const isSet = store.values.slot('fill').given === 'reader' && store.values.views.length === 1;
  const toggle = () => state.change({ fill: byReader ? 'solver' : 'reader' });
  return html`<div part="options" class="row apart aside minor screen">
    ${isSet || store.concealed ? '' : html`<label class="select"><input type="checkbox" .checked=${live(byReader)} @change=${toggle}>${say('table.by-reader')}</label>`}
    ${rules} ${byReader ? '' : speedField(store, say)}
  </div>`;
}

/** A cell opens its trace, where there is one of this game and N is not fixed. @param {TableState} state */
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
    html`<button part="mark" class="number" data-wins=${wins} data-repeat ?disabled=${!cell} @click=${() => cell && state.mark(cell, wins)}>
      ${letter(say, wins)} ${say(wins ? 'move.wins' : 'move.loses')}</button>`;
  return html`<div part="controls" class="row middle marks">${choice(true)} ${choice(false)}
    <button part="restart" class="link" ?disabled=${store.step === 0} @click=${() => state.restart()}>${say('table.restart')}</button>
  </div>`;
}

/** @param {Say} say @param {bigint} n @param {Cell[]} cells @param {number} step */
function cost(say, n, cells, step) {
  /** @param {number} count */
  const tally = (count) => {
    const lookups = cells.slice(0, count).reduce((sum, cell) => sum + cell.lookups.length, 0);
    const partial = n > cells.length ? say('table.partial', { cells: cells.length, n }) : '';
    return `${count ? say('table.cost', { lookups, cells: count }) : ''} ${partial}`;
  };
  return html`<p class="quiet roomy" data-longest=${tally(cells.length)}><span>${tally(step)}</span></p>`;
}

/** @param {Say} say */
function proof(say) {
  return html`<div part="proof" class="proof shaded">
    <strong>${say('proof.title')}</strong>
    <ol><li>${say('proof.even')}</li><li>${say('proof.odd')}</li></ol>
  </div>`;
}

/** @param {import('./state.js').TableState} state @param {Say} say */
function code(state, say) {
  /** @param {'table' | 'parity'} name */
  const program = (name) => {
    const source = say.plain(`code.${name}.source`);
    const { copy, status } = takeAway(state, say, source, 'code.copied', 'code.refused');
    return html`<figure class="stack tight">
      <figcaption class="quiet">${say(`code.${name}`)}</figcaption>
      <pre dir="ltr" translate="no">${source}</pre>
      <div class="minor screen">${copy(say('code.copy'), () => `${source}\n`)} ${status}</div>
    </figure>`;
  };
  return html`<details part="code" ?open=${Boolean(state.store.options.show)}>
    <summary>${say('code.title')}</summary>
    <div class="columns">${program('table')} ${program('parity')}</div>
  </details>`;
}
