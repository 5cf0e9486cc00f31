// What is wrong or doubtful in the cases, and the way to mend it.
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { doubtsOf } from '../../solver/doubts.js';
import { button, keepLinesApart } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { selectIn } from './editor.js';
import { paged } from './lists.js';
import { withStretch } from './state/doubts.js';

/** @import { DivisorGameError } from '../../solver/error.js' */
/** @import { BatchState } from './state/index.js' */
/** @import { Draft } from './state/mending.js' */
/** @import { Say } from '../voice.js' */
/** @import { Batch, Notice } from '../../solver/batch.js' */

const PER_PAGE = 5;
const MOST_PROBLEMS = 100;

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
  const { cases, suspects } = state;
  const problems = [...state.problems, ...suspects];
  if (problems.length === 0) return '';
  if (cases.long) {
    const mismatch = suspects.length > 0 ? html`<p>${say.remark(problems[0])}</p>` : '';
    return [mismatch, mendingList(state, say)];
  }
  const { start, end, pager } = paged(state, say, 'problems', problems.length, PER_PAGE);
  /** @param {Draft['problems'][number]} problem */
  const item = (problem) => {
    /** @param {{ target: Element }} event */
    const onClick = ({ target }) => selectIn(target, cases, problem);
    return html`<li><button class="link" @click=${onClick}>${placeOf(say, problem)}</button>
      <span class="paper">${placeOf(say, problem)}</span>
      <p>${say.remark(problem)}</p></li>`;
  };
  return html`<ul class="problems">${problems.slice(start, end).map(item)}</ul>${pager}`;
}

/** @param {BatchState} state @param {Say} say */
function mendingList(state, say) {
  const { drafts } = state;
  const { start, end, pager } = paged(state, say, 'problems', drafts.length, PER_PAGE);
  /** @param {Draft} draft @param {number} index */
  const item = (draft, index) => {
    const [first, ...others] = draft.problems;
    return html`<li>
      <p class="quiet">${placeOf(say, first)}</p>
      <p id="draft-${index}">${say.remark(first)}
        ${others.length > 0 ? say('batch.more-problems', { count: others.length }) : ''}</p>
      ${mendField(state, say, draft, `draft-${index}`)}
    </li>`;
  };
  return html`<ul class="problems">${drafts.slice(start, end).map(item)}</ul>${pager}`;
}

/**
 * The field in which a line of a long text is corrected.
 * @param {BatchState} state
 * @param {Say} say
 * @param {Draft} draft
 * @param {string} about The id of the sentence that says what is wrong.
 */
function mendField(state, say, draft, about) {
  // A form would not submit in a sandboxed frame.
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // The focus moves on, and the key must not type a line end there.
    event.preventDefault();
    state.mend();
  };
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => state.retype(draft, target.value);
  const field = html`<div class="mend inline screen" dir="ltr">
    ${draft.cutBefore ? '…' : ''}
    <input class="code" part="line-input" translate="no"
      enterkeyhint="go" autocomplete="off" autocapitalize="off" spellcheck="false"
      aria-label=${placeOf(say, draft.problems[0])} aria-describedby=${about}
      .value=${live(draft.typed)} @input=${onInput} @beforeinput=${keepLinesApart} @keydown=${onKey}>
    ${draft.cutAfter ? '…' : ''}
    ${button(say('batch.mend'), () => state.mend(), 'rigid')}
  </div>`;
  const [{ code, line }] = draft.problems;
  const remove =
    code === 'blank-skipped'
      ? button(say('doubt.remove'), () => state.removeLine(line), 'screen')
      : '';
  // Each draft has a field of its own, so that no undo carries over to another line.
  return [keyed(draft, field), remove];
}

/**
 * @param {Say} say
 * @param {Draft['problems'][number]} problem
 */
function placeOf(say, { line, column }) {
  return say('place', { line: `${line}`, column: `${column}` });
}

/** @param {BatchState} state @param {Say} say @param {Batch} batch */
export function doubtWarning(state, say, batch) {
  const doubts = doubtsOf(batch);
  if (doubts.length === 0) return '';
  return html`<div class="doubts" role="alert">
    <strong class="doubted">${say('doubt.title')}</strong>
    ${doubts.map(
      (doubt) => html`<div part="doubt" data-code=${doubt.code}>
        <p id=${doubt.code}>${say.remark(doubt)} ${doubt.code === 'title-skipped' ? say('doubt.shifted') : ''}</p>
        ${remedy(state, say, doubt)} ${state.cases.long ? '' : wayTo(state, say, doubt)}
      </div>`,
    )}
    ${state.concealed ? '' : html`<p class="quiet screen">${say('doubt.table')}</p>`}
  </div>`;
}

/** @param {BatchState} state @param {Say} say @param {Notice} doubt */
function remedy(state, say, doubt) {
  const { text } = doubt.phrase.values;
  switch (doubt.code) {
    case 'count-differs':
    case 'count-not-alone':
      return button(say('doubt.count', { text }), () => state.readFirstAs('count'), 'screen');
    case 'title-skipped':
      return button(say('doubt.case', { text }), () => state.readTitleAsCase(doubt.line), 'screen');
    case 'count-under-title':
      return button(say('doubt.case', { text }), () => state.readFirstAs('case'), 'screen');
    default: {
      const draft =
        state.cases.long && state.drafts.find(({ problems }) => problems[0].code === doubt.code);
      return draft ? mendField(state, say, draft, doubt.code) : '';
    }
  }
}

/**
 * A link that selects a doubt's line in a short text.
 * @param {BatchState} state
 * @param {Say} say
 * @param {Notice} doubt
 */
function wayTo({ cases }, say, doubt) {
  /** @param {MouseEvent} event */
  const onClick = ({ target }) =>
    selectIn(/** @type {Element} */ (target), cases, withStretch(doubt, cases.lines));
  return button(say('doubt.line', { line: doubt.line }), onClick, 'link screen');
}
