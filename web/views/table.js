// The textbook's table filling up, and the proof that makes it needless.
import { html } from 'lit';
import { grid } from './figures/grid.js';
import { controls } from './parts/controls.js';
import { refusalMessage } from './parts/fields.js';

/** @import { Cell } from '../solver/textbook.js' */
/** @import { Store } from '../state/store.js' */
/** @import { Say } from './voice.js' */

/** Two rows are enough to see the stripes. */
const CELLS_BEFORE_PROOF = 20;

/**
 * @param {Store} store
 * @param {Say} say
 * @param {bigint} n
 */
export function tableView(store, say, n) {
  const { value: cells, error } = store.table(n);
  if (error) return refusalMessage(say, error);
  const { step } = store;
  const lookups = cells.slice(0, step).reduce((sum, cell) => sum + cell.lookups.length, 0);

  /** @param {'table' | 'parity'} name */
  const solution = (name) => html`<figure class="code">
    <figcaption class="quiet">${say(`code.${name}`)}</figcaption>
    <pre dir="ltr">${say(`code.${name}.source`)}</pre>
  </figure>`;
  const proof = html`<div class="proof">
    <strong>${say('proof.title')}</strong>
    <ol><li>${say('proof.even')}</li><li>${say('proof.odd')}</li></ol>
  </div>`;

  return html`${controls(store, say)}
    <p class="sentence" aria-live="polite" aria-atomic="true">${cellSentence(say, cells[step - 1])}</p>
    ${grid(store, say, cells)}
    <p class="quiet">${say('table.cost', { lookups, cells: step })}
      ${n > cells.length ? say('table.partial', { cells: cells.length, n }) : ''}</p>
    ${step >= Math.min(CELLS_BEFORE_PROOF, cells.length) ? proof : ''}
    <details><summary>${say('code.title')}</summary>
      <div class="columns">${solution('table')} ${solution('parity')}</div></details>`;
}

/**
 * @param {Say} say
 * @param {Cell | undefined} cell
 */
function cellSentence(say, cell) {
  if (!cell) return say('table.start');
  const { n, wins, lookups } = cell;
  if (wins) return say('table.wins', { n, to: lookups[lookups.length - 1] });
  if (lookups.length === 0) return say('table.one');
  return say('table.loses', { n, lookups: [...new Set(lookups)].sort((a, b) => b - a).join(', ') });
}
