// The textbook's table as an array, with an arc from one cell back to each of its look-ups.
import { nothing, svg } from 'lit';
import { letterOf } from '../figures/position.js';
import { classes } from '../templates/classes.js';
import { html } from '../templates/html.js';

/** @import { Cell } from '../../solver/textbook.js' */
/** @import { Say } from '../voice.js' */

/**
 * @typedef {object} Grid
 * @property {Cell[]} cells
 * @property {number} filled How many have their mark.
 * @property {number} now The cell in question, or 0.
 * @property {boolean} explained Whether its look-ups are drawn.
 * @property {number} width The room that it has, in em.
 * @property {{ focused: number, focus: (n: number) => void, open: (n: number) => void }} [touch]
 */

/** In em. A finger needs that much, and so do two digits. */
const NARROWEST = 1.5;

/**
 * One row if that fits. Otherwise the rows are of an even length, so that the stripes show.
 * @param {number} count Of the cells.
 * @param {number} width
 */
export function shapeOf(count, width) {
  const most = Math.floor(width / NARROWEST);
  const even = [20, 10, 6, 4].find((length) => length <= most) ?? 2;
  const columns = count <= most ? count : even;
  return { columns, rows: Math.ceil(count / columns) };
}

/** @param {Say} say @param {Grid} picture */
export function grid(say, { cells, filled, now, explained, width, touch }) {
  const { columns, rows } = shapeOf(cells.length, width);
  /** @param {number} n */
  const rowOf = (n) => Math.floor((n - 1) / columns);
  const activeRow = rowOf(Math.max(now, 1));
  const lookups = explained && now ? cells[now - 1].lookups : [];

  /** @param {number} n */
  const roleOf = (n) => {
    if (n === now) return 'now';
    if (!lookups.includes(n)) return '';
    const where = rowOf(n) === activeRow ? 'near' : 'far';
    return `${where} ${cells[n - 1].wins ? 'consulted' : 'decides'}`;
  };

  /** @param {Cell} cell */
  const drawCell = ({ n, wins }) => {
    const isMarked = n <= filled;
    const unknown = n === now ? '?' : '';
    const move = lookups.includes(n)
      ? html`<span class="move"><span>−${now - n}</span></span>`
      : '';
    const content = html`<span>${n}</span>
      <small class="letter">${isMarked ? letterOf(say, wins) : unknown}</small>${move}`;
    const style = `number cell ${roleOf(n)}`;
    const mark = isMarked ? wins : nothing;
    if (!touch)
      return html`<span part="cell" class=${style} data-n=${n} data-wins=${mark}>${content}</span>`;
    return html`<button part="cell" class="${style} drawn" data-n=${n} data-wins=${mark}
      title=${say('open-trace', { n })} tabindex=${n === touch.focused ? 0 : -1}
      @focus=${() => touch.focus(n)} @click=${() => touch.open(n)}>${content}</button>`;
  };

  /** @param {KeyboardEvent & { currentTarget: Element }} event */
  const onKey = (event) => {
    const offsets = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    const offset = offsets[/** @type {keyof offsets} */ (event.key)];
    if (!touch || !offset || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[touch.focused + offset - 1]?.focus();
  };

  const near = lookups.filter((n) => rowOf(n) === activeRow).map((n) => cells[n - 1]);
  const name = touch ? say('table.cells') : description(say, cells, filled);
  // The arcs have a row of their own, above the row of the cell in question.
  return html`<div part="grid" class="grid ${classes({ rows: rows > 1, dense: rows > 3 })}"
    role=${touch ? 'group' : 'img'} aria-label=${name} translate="no" @keydown=${onKey}
    .style=${`--_dg-columns:${columns}`}>
    <svg viewBox="0 0 ${columns} 1" preserveAspectRatio="none" aria-hidden="true"
      .style=${`grid-row:${activeRow + 1}`}>${arcs(now - activeRow * columns, now, near)}</svg>
    ${cells.map(drawCell)}
  </div>`;
}

/**
 * The arcs, in units of one cell across, and of their own row's height. A longer one is higher, and
 * starts further right, so that no two cross.
 * @param {number} column Of the cell in question, from 1.
 * @param {number} now Its number.
 * @param {Cell[]} targets
 */
function arcs(column, now, targets) {
  const nearestFirst = [...targets].sort((a, b) => b.n - a.n);
  return nearestFirst.map(({ n, wins }, index) => {
    const share = (index + 1) / Math.max(targets.length, 2);
    const start = column - 0.75 + 0.4 * share;
    const end = column - 0.5 - (now - n);
    const height = 0.2 + 0.75 * share;
    const path = `M${start} 1A${(start - end) / 2} ${height} 0 0 0 ${end} 1`;
    return svg`<path class=${wins ? 'bad' : 'good'} d=${path} />`;
  });
}

/** @param {Say} say @param {Cell[]} cells @param {number} filled */
function description(say, cells, filled) {
  /** @param {boolean} wins */
  const having = (wins) => {
    const numbers = cells
      .slice(0, filled)
      .filter((cell) => cell.wins === wins)
      .map(({ n }) => n);
    return numbers.join(', ') || '–';
  };
  return say('table.description', {
    cells: cells.length,
    wins: having(true),
    losses: having(false),
  });
}
