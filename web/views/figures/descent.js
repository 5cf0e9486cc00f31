// A game's positions as a falling line, and under it as two lanes: even and odd.
import { html } from 'lit';
import { winner } from '../../solver/position.js';
import { playerOfMove } from '../../solver/trace.js';

/** @import { Say } from '../voice.js' */

const MOST_DOTS = 40;
const MOST_POINTS = 600;

/**
 * @param {Say} say
 * @param {bigint[]} positions At least two.
 * @param {number} step The index of the present one.
 */
export function descent(say, positions, step) {
  const count = positions.length;
  const [from, to] = [positions[0], positions[count - 1]];
  const log = from > 100n;
  /** @param {bigint} position */
  const height = (position) => (log ? Math.log(Number(position)) : Number(position) - 1);
  /** @param {number} index */
  const x = (index) => (100 * (index + 0.5)) / count;
  /** @param {number} index */
  const y = (index) => 100 - (100 * height(positions[index])) / height(from);

  const stride = Math.ceil(count / MOST_POINTS);
  /** @param {number} last */
  const line = (last) =>
    Array.from({ length: Math.ceil(last / stride) + 1 }, (_, point) => {
      const index = Math.min(point * stride, last);
      return `${x(index)},${y(index)}`;
    }).join(' ');

  const dots = (count <= MOST_DOTS ? [...positions.keys()] : [step]).map(
    (index) =>
      html`<span class="dot mark ${stateOf(index, step)}"
        .style=${`left:${x(index)}%;top:${y(index)}%`}></span>`,
  );

  return html`<figure class="descent">
    <div class="chart quiet" role="img"
      aria-label=${say('chart.description', { from, to, count: count - 1 })}>
      <div class="axis"><span>${say.number(from)}</span> <span>${log ? say('chart.log') : ''}</span></div>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline class="ahead" points=${line(count - 1)} /><polyline points=${line(step)} />
        </svg>
        ${dots}
      </div>
      <div class="axis">1</div>
    </div>
    ${lanes(say, positions, step)}
    <figcaption class="row quiet">${say('lanes.caption')}
      <span class="mark p1">${say.player(1)}</span> <span class="mark p2">${say.player(2)}</span>
    </figcaption>
  </figure>`;
}

/**
 * The positions near the present one. Each player keeps to one lane, unless someone blunders.
 * @param {Say} say
 * @param {bigint[]} positions
 * @param {number} step
 */
function lanes(say, positions, step) {
  // As many as fit the narrowest width.
  const length = Math.min(positions[0] > 99n ? 7 : 10, positions.length);
  const start = Math.max(0, Math.min(step - Math.floor(length / 2), positions.length - length));
  const chips = positions.slice(start, start + length).map((position, offset) => {
    const digits = String(position);
    // The even lane is where the player to move wins.
    const area = `grid-area:${winner(position)}/${offset + 2}`;
    return html`<span class="chip ${stateOf(start + offset, step)}" .style=${area}>${
      digits.length > 3 ? `…${digits.slice(-2)}` : digits
    }</span>`;
  });
  return html`<div class="lanes" aria-hidden="true" .style=${`--length:${length}`}>
    <span class="lane quiet">${say('lanes.even')}</span>
    <span class="lane quiet">${say('lanes.odd')}</span>${chips}
  </div>`;
}

/**
 * @param {number} index
 * @param {number} step
 */
function stateOf(index, step) {
  return `p${playerOfMove(index)} ${index > step ? 'ahead' : index === step ? 'now' : ''}`;
}
