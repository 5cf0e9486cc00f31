// The moves of a game: as sentences, and as a list.
import { nothing } from 'lit';
import { analyzePart, chooseMove, winner } from '../../solver/position.js';
import { longest, stressing } from './fields.js';
import { html } from './html.js';
import { moveText, sumOf } from './moves.js';

/** @import { Step } from '../../solver/trace.js' */
/** @import { LabelKey, Say } from '../voice.js' */
/** @typedef {(player: 1 | 2) => string} NameOf */

/** @param {Say} say @param {LabelKey} key @param {Step} step @param {NameOf} nameOf */
export function moveSentence(say, key, { player, from, subtract, to }, nameOf) {
  const text = say(key, { player: nameOf(player), from, subtract, to });
  return html`<span class="mark p${player}">${stressing(text, nameOf(player))}</span>`;
}

/** The move that would have been better than this one, if any is known. @param {Step} step */
export function betterMove({ from, quality }) {
  if (quality === 'blunder') return chooseMove(from);
  if (quality !== 'inferior') return undefined;
  const [{ subtract, length }] = analyzePart(from, 0, 1).moves;
  // A computed perfect game grades moves above the table, but its own table is gone.
  return length === null ? undefined : subtract;
}

/**
 * How a move fell short, and which would not have.
 * @param {Say} say
 * @param {Step} step
 */
export function gradeOf(say, step) {
  const best = betterMove(step);
  if (!best) return '';
  if (step.quality === 'blunder') {
    return html`<span part="grades" class="blunder">${say('step.blunder', { best })}</span>`;
  }
  const remark = winner(step.from) === 1 ? 'step.slower' : 'step.shorter';
  return html`<span part="grades">${say(remark, { best })}</span>`;
}

/**
 * A text as long as any such remark in the game from n, to keep room for.
 * @param {Say} say
 * @param {bigint} n
 */
export function longestGrade(say, n) {
  const keys = /** @type {const} */ (['step.blunder', 'step.slower', 'step.shorter']);
  return longest(...keys.map((key) => say(key, { best: n / 2n })));
}

/**
 * How many moves the list shows at once. A short game is shown whole.
 * @param {number} digits Of its first number, with the commas.
 * @param {number} count Of its moves.
 */
function pageSize(digits, count) {
  if (digits > 5) return 6;
  return count > 24 ? 12 : 24;
}

/**
 * The moves around the one that is marked.
 * @param {Say} say
 * @param {Step[]} steps
 * @param {object} options
 * @param {number} options.marked Its number, from 1.
 * @param {NameOf} options.nameOf
 * @param {Step['quality'][] | null} options.named The grades to spell out; `null` keeps all secret.
 * @param {number} [options.skipped] How many moves come before the steps.
 * @param {(number: number) => void} [options.goTo] Goes to the move with this number.
 */
export function stepList(say, steps, { marked, nameOf, named, skipped = 0, goTo }) {
  if (steps.length === 0) return '';
  const digits = say.number(steps[0].from).length;
  const size = pageSize(digits, steps.length);
  const page = Math.floor(Math.max(marked - 1, 0) / size);
  // The last page is as full as the others, so that the list keeps its height.
  const start = Math.max(0, Math.min(page * size, steps.length - size));

  const half = steps[0].from / 2n;
  const remarks = steps.flatMap(({ quality }) => (named?.includes(quality) ? quality : []));
  const remark = longest('', ...[...new Set(remarks)].map((quality) => say(`quality.${quality}`)));
  const room = `${sumOf(say, { subtract: half, to: half })} ${remark}`;

  const items = steps.slice(start, start + size).map((step, offset) => {
    const number = start + offset + 1;
    const grade = named?.includes(step.quality)
      ? html`<em part="grades" class=${step.quality}>${say(`quality.${step.quality}`)}</em>`
      : '';
    const content = html`<span class="quiet rigid">${say.number(skipped + number)}</span>
      <span class="rigid mark p${step.player}"><span class="unseen">${nameOf(step.player)}</span></span>
      <span class="roomy" data-longest=${room}><span>${moveText(say, step)} ${grade}</span></span>`;
    return html`<li part="step" data-quality=${named ? step.quality : nothing}
      aria-current=${number === marked ? 'step' : nothing}>${
        goTo
          ? html`<button class="drawn" tabindex="-1" @click=${() => goTo(number)}>${content}</button>`
          : html`<div>${content}</div>`
      }</li>`;
  });
  const first = skipped + start + 1;
  const window = { first, last: first + items.length - 1, count: skipped + steps.length };
  return html`<div part="steps" class="stack tight">
    <ol class="steps" aria-label=${say('step.list')} start=${first}
      .style=${`--_dg-digits:${digits};--_dg-places:${say.number(window.count).length}`}>${items}</ol>
    ${steps.length > size ? html`<p class="quiet">${say('step.window', window)}</p>` : ''}
  </div>`;
}
