// A game's positions in two lanes, even and odd. Each player keeps to one, unless someone blunders.
import { svg } from 'lit';
import { winner } from '../../solver/position.js';
import { playerOfMove } from '../../solver/trace.js';
import { classes } from '../templates/classes.js';
import { html } from '../templates/html.js';
import { breakable } from '../templates/moves.js';
import { letter, position, positionText, widthOf, wraps } from './position.js';

/** @import { Say } from '../voice.js' */

/**
 * @typedef {object} Line
 * @property {bigint[]} positions
 * @property {number} now The index of the present one.
 * @property {number} [told] The index of the one that the move under discussion leaves, if not `now`.
 * @property {boolean} marked Whether the numbers show W and L.
 * @property {boolean} graded Whether blunders are pointed out.
 * @property {boolean} [open] Whether it is still being played, so that its length is not known.
 * @property {(index: number) => void} [goTo]
 */

// All lengths are in em.
const HEIGHT = 5.4;
/** The middle of each lane, by who wins from its numbers. */
const LANE = { 1: 1, 2: 4.4 };
/** How far apart the numbers of an open game stand, if there is room. */
const OPEN_STRIDE = 5.5;

/** @param {bigint} n */
const chipWidth = (n) => (wraps(n) ? 0.75 : 0.875) * (widthOf(n) + 0.9);
/** @param {bigint} subtract */
const amountWidth = (subtract) => 0.75 * widthOf(subtract) + 0.95;

/**
 * @param {Say} say
 * @param {Line} line
 * @param {number} width The room that it has.
 * @param {boolean} alone Whether no other picture shows the moves to come, so that this one must.
 */
export function lanes(say, line, width, alone) {
  const { positions, now, told = now, marked, graded, open, goTo } = line;
  const names = [say('lanes.even'), say('lanes.odd')];
  const gutter = 2.2 + 0.5 * Math.max(...names.map(({ length }) => length));
  const { first, xs, whole } = layOut(positions, told, gutter, width, open);
  const spots = xs.map((x, at) => {
    const index = first + at;
    const n = positions[first + at];
    const when = classes({ ahead: index > now, now: index === now });
    return { index, n, x, y: LANE[winner(n)], when };
  });
  /** @param {number} x @param {number} y @param {number} size */
  const place = (x, y, size) =>
    `left:${(100 * x) / whole}%;top:${(100 * y) / HEIGHT}%;width:${size}em`;

  const chips = spots.map(({ index, n, x, y, when }) => {
    const player = index > now ? undefined : playerOfMove(index);
    return html`<span class="chip ${when} ${wraps(n) ? 'two-lines' : ''}" .style=${place(x, y, chipWidth(n))}
      @click=${() => goTo?.(index)}>${position(say, n, { marked, lettered: false, player })}</span>`;
  });
  const moves = spots.slice(1).map((to, at) => {
    const from = spots[at];
    const size = alone || to.index <= told ? amountWidth(from.n - to.n) : 0;
    const when = to.index > told ? 'ahead' : '';
    const quality = graded && from.y === to.y ? 'blunder' : '';
    const style = `p${playerOfMove(from.index)} ${when} ${quality}`;
    return {
      line: svg`<path class=${style} d=${lineBetween(from, to, size)} />`,
      amount: size
        ? html`<span class="amount ${style}" translate="no" .style=${place((from.x + to.x) / 2, HEIGHT / 2, size)}>
            <span>−${breakable(say.number(from.n - to.n))}</span></span>`
        : '',
    };
  });

  const cut = classes({ 'cut-start': first > 0, 'cut-end': first + xs.length < positions.length });
  const bands = names.map((name, lane) => {
    const mark = marked ? letter(say, lane === 0) : '';
    return html`<span class="lane"><span class="quiet">${name} ${mark}</span></span>`;
  });
  return html`<figure part="lanes" class="lanes ${goTo ? 'touchable' : ''}" role="img"
    aria-label=${description(say, positions.slice(Math.max(0, now - 7), now + 1), marked)}>
    <div class="track ${cut}" .style=${`--_dg-whole:${whole}`}>
      ${bands}
      <svg viewBox="0 0 ${whole} ${HEIGHT}" preserveAspectRatio="none">${moves.map(({ line }) => line)}</svg>
      ${moves.map(({ amount }) => amount)} ${chips}
    </div>
  </figure>`;
}

/**
 * Which positions are drawn, and where. A long game is cut into pages, so that its numbers stand
 * still from step to step. The page is the one with the last move, which is drawn even if it does
 * not fit: `whole` is then more than `width`.
 * @param {bigint[]} positions
 * @param {number} now
 * @param {number} gutter What the lanes' names take of the width.
 * @param {number} width
 * @param {boolean} [open]
 */
function layOut(positions, now, gutter, width, open) {
  /** How far a position must stand from the one before. @param {number} index */
  const stride = (index) => {
    const from = positions[index - 1];
    const to = positions[index];
    // A move that keeps the parity stays in its lane, where numbers cannot overlap.
    const wider = Math.max(chipWidth(from), chipWidth(to));
    const clear = (from - to) % 2n ? wider / 2 + 0.3 : wider + 1;
    return Math.max(clear, amountWidth(from - to));
  };
  /**
   * The room between the middles of a page's outer numbers.
   * @param {number} first
   * @param {number} last
   */
  const room = (first, last) =>
    width - gutter - (chipWidth(positions[first]) + chipWidth(positions[last])) / 2 - 0.4;

  let first = 0;
  let last = 0;
  let span = 0;
  while (last + 1 < positions.length) {
    const next = stride(last + 1);
    if (last > first && span + next > room(first, last + 1)) {
      if (now <= last) break;
      first = last;
      span = 0;
    }
    span += next;
    last++;
  }
  // The last page is filled up with earlier positions.
  while (first > 0 && span + stride(first) <= room(first - 1, last)) {
    span += stride(first);
    first--;
  }

  const spare = room(first, last) - span;
  const extra = Math.max(0, spare / (last - first || 1));
  const xs = [gutter + chipWidth(positions[first]) / 2];
  for (let index = first + 1; index <= last; index++) {
    const most = open ? Math.max(stride(index), OPEN_STRIDE) : Infinity;
    xs.push(xs[xs.length - 1] + Math.min(stride(index) + extra, most));
  }
  return { first, xs, whole: width - Math.min(0, spare) };
}

/**
 * A path from one number's edge to the next one's.
 * @param {{ n: bigint, x: number, y: number }} from
 * @param {{ n: bigint, x: number, y: number }} to
 * @param {number} gap The width of a label that it must leave free in the middle.
 */
function lineBetween(from, to, gap) {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  /**
   * The share of the line that lies within a box around one of its points.
   * @param {number} wide
   * @param {number} high
   */
  const inside = (wide, high) => Math.min(wide / 2 / dx, high / 2 / Math.abs(dy));
  /** @param {number} share */
  const point = (share) => `${from.x + share * dx} ${from.y + share * dy}`;
  const start = inside(chipWidth(from.n), 1.6);
  const end = 1 - inside(chipWidth(to.n), 1.6);
  const half = dy ? Math.min(inside(gap, wraps(from.n - to.n) ? 1.5 : 1.1), 0.5 - start) : 0;
  return `M${point(start)}L${point(0.5 - half)}M${point(0.5 + half)}L${point(end)}`;
}

/** @param {Say} say @param {bigint[]} positions The last few. @param {boolean} marked */
function description(say, positions, marked) {
  /** @param {1 | 2} lane */
  const inLane = (lane) =>
    positions
      .filter((n) => winner(n) === lane)
      .map((n) => (marked ? positionText(say, n) : say.number(n)))
      .join('; ') || '–';
  return say('lanes.description', { even: inLane(1), odd: inLane(2) });
}
