// A game's positions as a falling line.
import { playerOfMove } from '../../solver/trace.js';
import { classes } from '../templates/classes.js';
import { html } from '../templates/html.js';

const MOST_DOTS = 40;
const MOST_POINTS = 600;
/** A game that is still being played is drawn as if it had this many positions, or more. */
const ROOM_AHEAD = 8;

/**
 * @param {import('../voice.js').Say} say
 * @param {import('./lanes.js').Line} line
 */
export function chart(say, { positions, now, open }) {
  const count = positions.length;
  const from = positions[0];
  const to = positions[count - 1];
  const log = from > 100n;
  /** @param {bigint} position */
  const height = (position) => (log ? Math.log(Number(position)) : Number(position) - 1);
  /** @param {number} index */
  const x = (index) => (100 * (index + 0.5)) / Math.max(count, open ? ROOM_AHEAD : 1);
  /** @param {number} index */
  const y = (index) => 100 - (100 * height(positions[index])) / (height(from) || 1);

  const stride = Math.ceil(count / MOST_POINTS);
  /** @param {number} last */
  const points = (last) =>
    Array.from({ length: Math.ceil(last / stride) + 1 }, (_, point) => {
      const index = Math.min(point * stride, last);
      return `${x(index)},${y(index)}`;
    }).join(' ');

  /** @param {number} index */
  const dot = (index) =>
    html`<span class="dot mark p${playerOfMove(index)} ${classes({ ahead: index > now, now: index === now })}"
      .style=${`left:${x(index)}%;top:${y(index)}%`}></span>`;

  return html`<div part="chart" class="chart quiet" role="img"
    aria-label=${say('chart.description', { from, to, count: count - 1 })}>
    <div class="axis inline spread"><span>${say.number(from)}</span> <span>${log ? say('chart.log') : ''}</span></div>
    <div class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polyline class="ahead" points=${points(count - 1)} /><polyline points=${points(now)} />
      </svg>
      ${(count <= MOST_DOTS ? [...positions.keys()] : [now]).map(dot)}
    </div>
    <div class="axis inline spread">1</div>
  </div>`;
}
