// The textbook's table, ten cells to a row, with arrows from the newest cell to its look-ups.
import { html, nothing, svg } from 'lit';

/** @import { Cell } from '../../solver/textbook.js' */
/** @import { Store } from '../../state/store.js' */
/** @import { Say } from '../voice.js' */

const COLUMNS = 10;

/**
 * @param {Store} store
 * @param {Say} say
 * @param {Cell[]} cells
 */
export function grid(store, say, cells) {
  const { step, scratch } = store;
  /** @type {Cell | undefined} */
  const newest = cells[step - 1];
  const lookups = [...new Set(newest?.lookups)];
  const canTrace = store.options.views.includes('trace');

  /** @param {KeyboardEvent & { currentTarget: Element }} event */
  const onKey = (event) => {
    const offset = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS }[
      event.key
    ];
    if (!offset || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[scratch.focusedCell + offset - 1]?.focus();
  };

  /** @param {Cell} cell */
  const cellButton = ({ n, wins }) => {
    const filled = n <= step;
    const decides = newest?.wins && n === lookups.at(-1);
    const role = n === step ? 'now' : decides ? 'decides' : lookups.includes(n) ? 'consulted' : '';
    const onFocus = () => {
      scratch.focusedCell = n;
      store.redraw();
    };
    return html`<button part="cell" class=${role} data-n=${n} data-wins=${filled ? wins : nothing}
      title=${canTrace ? say('open-trace', { n }) : nothing} aria-disabled=${!canTrace}
      tabindex=${n === scratch.focusedCell ? 0 : -1} @focus=${onFocus}
      @click=${() => canTrace && store.openTrace(BigInt(n), filled)}>${n}
      <small>${filled ? say(wins ? 'table.W' : 'table.L') : ''}</small></button>`;
  };

  return html`<div class="grid" role="group" aria-label=${say('table.cells')} @keydown=${onKey}>
    ${cells.map(cellButton)}
    <svg viewBox="0 0 ${COLUMNS} ${Math.ceil(cells.length / COLUMNS)}" aria-hidden="true">
      <marker id="tip" viewBox="0 0 4 4" refX="3" refY="2" markerWidth="4" markerHeight="4"
        orient="auto"><path d="M0 0 4 2 0 4z" /></marker>
      ${lookups.map((to) => svg`<path d=${arrow(step, to)} marker-end="url(#tip)" />`)}
    </svg>
  </div>`;
}

/**
 * An arc between the top edges of two cells, in units of one cell.
 * @param {number} from
 * @param {number} to
 */
function arrow(from, to) {
  const [[x1, y1], [x2, y2]] = [from, to].map((n) => [
    ((n - 1) % COLUMNS) + 0.5,
    Math.floor((n - 1) / COLUMNS) + 0.12,
  ]);
  // Within a row it bows upwards. To a row above, it ends at that cell's bottom edge.
  if (y1 === y2) return `M${x1} ${y1}Q${(x1 + x2) / 2} ${y1 - 0.6 - (x1 - x2) / 16} ${x2} ${y2}`;
  return `M${x1} ${y1}Q${(x1 + x2) / 2 + 0.3} ${(y1 + y2) / 2 + 0.6} ${x2} ${y2 + 0.74}`;
}
