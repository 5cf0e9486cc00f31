// What is wrong with the cases, and the way to mend it.
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { html } from '../html.js';
import { button, keepLinesApart } from '../parts/fields.js';
import { selectIn } from './editor.js';
import { paged } from './paged.js';

/** @import { DivisorGameError, Problem } from '../../solver/error.js' */
/** @import { BatchState } from './state/index.js' */
/** @import { Piece } from './state/mending.js' */
/** @import { Say } from '../voice.js' */

const PER_PAGE = 5;
const MOST_PROBLEMS = 100;
/** The id of the first field in which a problem is mended. */
export const FIRST_PIECE = 'piece-0-input';

/**
 * @param {BatchState} state
 * @param {Say} say
 * @param {DivisorGameError} error
 */
export function problemsSummary(state, say, error) {
  const count = state.problems.length;
  if (count === 0) return html`<p>${say.remark(error)}</p>`;
  const isCountSet = error.code === 'count-mismatch' && state.options.firstNumber === 'count';
  return html`<strong>${say(count < MOST_PROBLEMS ? 'batch.problems' : 'batch.first-problems', { count })}</strong>
    ${isCountSet ? html`<p class="quiet">${say('batch.count-set')}</p>` : ''}`;
}

/** @param {BatchState} state @param {Say} say */
export function problemsPane(state, say) {
  const { problems, cases } = state;
  if (problems.length === 0) return '';
  if (cases.long) return mendingList(state, say);
  const { start, end, pager } = paged(state, say, 'problems', problems.length, PER_PAGE);
  /** @param {Problem} problem */
  const item = (problem) => {
    /** @param {Event} event */
    const onClick = (event) => selectIn(event, cases, problem);
    return html`<li><button class="link" @click=${onClick}>${placeOf(say, problem)}</button>
      <span class="paper">${placeOf(say, problem)}</span>
      <p>${say.remark(problem)}</p></li>`;
  };
  return html`<ul class="problems">${problems.slice(start, end).map(item)}</ul>${pager}`;
}

/** @param {BatchState} state @param {Say} say */
function mendingList(state, say) {
  const { pieces } = state;
  const { start, end, pager } = paged(state, say, 'problems', pieces.length, PER_PAGE);
  /** @param {Piece} piece @param {number} index */
  const item = (piece, index) => {
    const [first, ...others] = piece.problems;
    return html`<li>
      <p class="quiet">${placeOf(say, first)}</p>
      <p id="piece-${index}">${say.remark(first)}
        ${others.length > 0 ? say('batch.more-problems', { count: others.length }) : ''}</p>
      ${mendField(state, say, piece, `piece-${index}`)}
    </li>`;
  };
  return html`<ul class="problems">${pieces.slice(start, end).map(item)}</ul>${pager}`;
}

/**
 * The field in which a line of a long text is corrected.
 * @param {BatchState} state
 * @param {Say} say
 * @param {Piece} piece
 * @param {string} about The id of the sentence that says what is wrong.
 */
export function mendField(state, say, piece, about) {
  // A form would not submit in a sandboxed frame.
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // The focus moves on, and the key must not type a line end there.
    event.preventDefault();
    state.mend();
  };
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => state.draft(piece, target.value);
  const field = html`<div class="mend screen" dir="ltr">
    ${piece.cutBefore ? '…' : ''}
    <input id="${about}-input" part="line-input" translate="no"
      enterkeyhint="go" autocomplete="off" autocapitalize="off" spellcheck="false"
      aria-label=${placeOf(say, piece.problems[0])} aria-describedby=${about}
      .value=${live(piece.draft)} @input=${onInput} @beforeinput=${keepLinesApart} @keydown=${onKey}>
    ${piece.cutAfter ? '…' : ''}
    ${button(say('batch.mend'), () => state.mend())}
  </div>`;
  // Each piece has a field of its own, so that no undo carries over to another line.
  return keyed(piece, field);
}

/**
 * @param {Say} say
 * @param {Piece['problems'][number]} problem
 */
function placeOf(say, { line, column }) {
  return say('place', { line: `${line}`, column: `${column}` });
}
