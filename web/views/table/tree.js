// The recursion's calls. Each stands in the column of its number, so that the repeats pile up.
import { nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { checkbox, longest, stressing } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { callsFrom, countWithMemo, treeSizes } from './calls.js';

/** @import { Cell } from '../../solver/textbook.js' */
/** @import { Say } from '../voice.js' */
/** @import { Call } from './calls.js' */

const MOST_ROWS = 8;
// The width of a column, and the room that "from the memo" needs, in em.
const NARROWEST = 1.4;
const WIDEST = 3.1;
const NOTE_WIDTH = 6;

/**
 * @typedef {object} Tree
 * @property {Cell[]} cells
 * @property {number} filled How many of the cells have their mark.
 * @property {number} now The number whose calls have a ring, or 0.
 * @property {boolean} memo
 * @property {(memo: boolean) => void} setMemo
 * @property {number} width The room that it has, in em.
 */

/** @param {Say} say @param {Tree} picture */
export function tree(say, picture) {
  const { cells, memo, setMemo, width } = picture;
  const sizes = treeSizes(cells);
  const tooLarge = sizes.findIndex(
    ({ rows }, at) => rows > MOST_ROWS || (at + 1) * NARROWEST > width,
  );
  const n = tooLarge < 0 ? cells.length : Math.max(tooLarge, 1);
  const calls = callsFrom(cells, n);
  const column = Math.min(WIDEST, width / n);
  const rows = 1 + Math.max(...calls.map((call) => (memo ? (call.memoRow ?? 0) : call.row)));

  const plain = plainCount(say, n, calls);
  const withMemo = countWithMemo(cells, n);
  const label = withMemo < calls.length ? 'tree.saving' : 'tree.with-memo';
  const saved = say(label, { count: withMemo, without: calls.length });
  const text = memo ? saved : plain;
  const count = memo ? withMemo : calls.length;
  const last = cells.length;
  const whole = { n: last, count: sizes[last - 1].calls, memo: countWithMemo(cells, last) };
  const remarks = [stopsEarly(say, cells, calls), n < last ? say('tree.cut', whole) : ''];

  // Another tree gets new nodes, so that only a change of the memo is animated.
  const drawing = keyed(
    `${n} ${calls.length}`,
    html`<div class="calls ${memo ? 'with-memo' : ''}" role="img" aria-label=${description(say, n, calls, memo)}
      .style=${`--_dg-columns:${n};--_dg-column:${column};--_dg-rows:${rows}`}>
      <span class="start quiet">${say('tree.start')}</span>
      ${calls.map((call) => drawCall(say, call, picture, column))}
    </div>`,
  );
  return html`<figure part="tree" class="tree">
    ${checkbox(say('tree.memo'), memo, () => setMemo(!memo))}
    ${drawing}
    <figcaption class="centred">
      <p class="roomy" aria-live="polite" data-longest=${longest(plain, saved)}>
        <span>${stressing(text, count === n ? '' : say.number(count))}</span></p>
      <p class="quiet">${remarks.join(' ')}</p>
    </figcaption>
  </figure>`;
}

/**
 * A box, and the arrow that leads to it. One that the memo saves stays in the page, to fall away.
 * @param {Say} say
 * @param {Call} call
 * @param {Tree} picture
 * @param {number} column Its width.
 */
function drawCall(say, call, { cells, filled, now, memo }, column) {
  const { n, caller } = call;
  /** @param {Call} each */
  const rowOf = (each) => (memo ? (each.memoRow ?? each.row) : each.row);
  const isGone = memo && call.memoRow === undefined;
  const from = caller ?? call;
  const callersRow = isGone ? from.row : rowOf(from);
  const place = `--_dg-n:${n};--_dg-row:${rowOf(call)};--_dg-caller:${from.n};--_dg-caller-row:${callersRow}`;

  const subtract = from.n - n;
  const arrow = caller
    ? html`<span class="arrow ${caller.row === call.row ? '' : 'branch'}">${
        subtract > 1 ? html`<span>−${subtract}</span>` : ''
      }</span>`
    : '';
  const side = (n - 1) * column < NOTE_WIDTH ? 'below' : '';
  const note = call.isFromMemo
    ? html`<span class="note ${side} ${memo ? '' : 'gone'}"><span class="quiet">${say('tree.from-memo')}</span></span>`
    : '';
  return html`<span class="call ${isGone ? 'gone' : ''}" .style=${place}>
    ${arrow} ${note}
    <span part=${isGone ? nothing : 'call'} class="number ${n === now ? 'now' : ''}" translate="no"
      data-n=${n} data-wins=${n <= filled ? cells[n - 1].wins : nothing}><span class="digits">${n}</span></span>
  </span>`;
}

/**
 * The count, and the largest of the numbers that are solved most often.
 * @param {Say} say
 * @param {number} n
 * @param {Call[]} calls
 */
function plainCount(say, n, calls) {
  const counts = Array.from(
    { length: n + 1 },
    (_, each) => calls.filter((call) => call.n === each).length,
  );
  const times = Math.max(...counts);
  const values = { n, count: calls.length, repeated: counts.lastIndexOf(times), times };
  return say(times > 1 ? 'tree.repeats' : 'tree.count', values);
}

/**
 * Under other rules a W may branch, as its first move need not be good.
 * @param {Say} say
 * @param {Cell[]} cells
 * @param {Call[]} calls
 */
function stopsEarly(say, cells, calls) {
  const branches = calls.some(({ n }) => cells[n - 1].wins && cells[n - 1].lookups.length > 1);
  return say(branches ? 'tree.stops' : 'tree.no-branch');
}

/**
 * Each row, as the chain of calls that it is.
 * @param {Say} say
 * @param {number} n
 * @param {Call[]} calls
 * @param {boolean} memo
 */
function description(say, n, calls, memo) {
  /** @type {Call[][]} */
  const rows = [];
  for (const call of calls) {
    const row = memo ? call.memoRow : call.row;
    if (row !== undefined) rows[row] = [...(rows[row] ?? []), call];
  }
  const sentences = rows.map(([first, ...others]) => {
    const { caller, isFromMemo } = first;
    const values = { from: caller?.n ?? n, to: first.n, last: (others.at(-1) ?? first).n };
    if (!caller) return say(others.length > 0 ? 'tree.description' : 'tree.alone', values);
    if (memo && isFromMemo) return say('tree.asks-memo', values);
    return say(others.length > 0 ? 'tree.calls' : 'tree.calls-last', values);
  });
  return sentences.join(' ');
}
