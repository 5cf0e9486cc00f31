// The textbook's table, with arrows from one cell to its look-ups. They run between the cells.
import { nothing, svg } from 'lit';
import { key, letterOf } from '../figures/position.js';
import { html } from '../templates/html.js';

/** @import { Cell } from '../../solver/textbook.js' */
/** @import { Say } from '../voice.js' */

/**
 * @typedef {object} Grid
 * @property {Cell[]} cells
 * @property {number} filled How many.
 * @property {number} now The cell in question, or 0.
 * @property {boolean} explained Whether its look-ups are drawn.
 * @property {{ focused: number, focus: (n: number) => void, open: (n: number) => void }} [touch]
 */

/** @param {Say} say @param {Grid} picture */
export function grid(say, { cells, filled, now, explained, touch }) {
  // An even number of columns makes stripes of the pattern, and few leave room for a finger.
  const dense = cells.length > 30;
  const columns = dense ? 10 : cells.length > 8 ? 6 : cells.length;
  const rows = Math.ceil(cells.length / columns);
  // The part of a row that is left free above its cells.
  const gutter = dense ? 0.3 : 0.4;
  const lookups = explained ? [...new Set(cells[now - 1]?.lookups)] : [];
  /** @param {number} n */
  const spotOf = (n) => ({ x: ((n - 1) % columns) + 0.5, row: Math.floor((n - 1) / columns) });

  /** @param {number} n */
  const roleOf = (n) => {
    if (n === now) return 'now';
    if (!lookups.includes(n)) return '';
    const side = spotOf(n).row === spotOf(now).row ? 'from-above' : 'from-below';
    return `${side} ${cells[now - 1].wins && n === lookups.at(-1) ? 'decides' : 'consulted'}`;
  };

  /** @param {Cell} cell */
  const draw = ({ n, wins }) => {
    const mark = n <= filled ? wins : nothing;
    const content = html`<span>${n}</span>
      <small class="letter" ?hidden=${n > filled && n !== now}>${n <= filled ? letterOf(say, wins) : n === now ? '?' : ''}</small>`;
    if (!touch) {
      return html`<span part="cell" class="number cell ${roleOf(n)}" data-n=${n} data-wins=${mark}>${content}</span>`;
    }
    return html`<button part="cell" class="number cell drawn ${roleOf(n)}" data-n=${n} data-wins=${mark}
      title=${say('open-trace', { n })} tabindex=${n === touch.focused ? 0 : -1}
      @focus=${() => touch.focus(n)} @click=${() => touch.open(n)}>${content}</button>`;
  };

  /** @param {KeyboardEvent & { currentTarget: Element }} event */
  const onKey = (event) => {
    const offset = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[
      event.key
    ];
    if (!touch || !offset || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[touch.focused + offset - 1]?.focus();
  };

  const name = touch ? say('table.cells') : description(say, cells, filled);
  return html`<div part="grid" class="grid ${dense ? 'dense' : ''}"
    role=${touch ? 'group' : 'img'} aria-label=${name} translate="no" @keydown=${onKey}
    .style=${`--columns:${columns};--gutter:${gutter}`}>
    ${cells.map(draw)}
    <svg viewBox="0 0 ${columns} ${rows}" preserveAspectRatio="none" aria-hidden="true">
      ${lookups.map((to) => svg`<path d=${route(spotOf(now), spotOf(to), gutter)} />`)}
    </svg>
  </div>
  ${key(say)}`;
}

/**
 * The way from the top of one cell to an earlier one, in units of one cell. All ways run along the
 * middle of the gutters, so they branch from one another and never cross.
 * @param {{ x: number, row: number }} from
 * @param {{ x: number, row: number }} to
 * @param {number} gutter
 */
function route(from, to, gutter) {
  const start = `M${from.x} ${from.row + gutter}V${from.row + gutter / 2}`;
  if (from.row === to.row) return `${start}H${to.x}V${to.row + gutter}`;
  // To a row further up, it climbs beside the first cell's column.
  const climb =
    from.row - to.row > 1 ? `H${Math.max(1, from.x - 0.5)}V${to.row + 1 + gutter / 2}` : '';
  return `${start}${climb}H${to.x}V${to.row + 1}`;
}

/** @param {Say} say @param {Cell[]} cells @param {number} filled */
function description(say, cells, filled) {
  /** @param {boolean} wins */
  const having = (wins) =>
    cells.flatMap((cell) => (cell.n <= filled && cell.wins === wins ? cell.n : [])).join(', ');
  const [wins, losses] = [having(true) || '–', having(false) || '–'];
  return say('table.description', { cells: cells.length, wins, losses });
}
