// The reader's own output, checked against the batch.
import { nothing } from 'lit';
import { knownFormats } from '../../solver/check.js';
import { wordsOf } from '../../solver/options.js';
import { letterOf } from '../figures/position.js';
import { openCell, watch } from '../open.js';
import { button, progress } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { dropInto, editor } from './editor.js';
import { fold } from './lists.js';

/** @import { BatchState } from './state/index.js' */
/** @import { Say } from '../voice.js' */

/** @typedef {ReturnType<typeof import('../../solver/mistake.js').diagnose>} Check */

/** @param {BatchState} state @param {Say} say */
export function checkPane(state, say) {
  const { cases, answers, answered } = state;
  const busy = answered && (cases.busy || answers.busy);
  const checked = busy ? undefined : state.checked;
  const { value: check, error } = checked ?? {};
  const lacksCases = answered && !busy && !check && !error;
  const onDrag = dropInto(answers);
  const content = html`<div class="sides">
    ${editor(state, say, answers, {
      label: say('check.input'),
      placeholder: say('check.placeholder'),
      fileName: say.plain('check.file-name'),
      rows: 4,
    })}
    <div part="check" class=${answers.long ? 'ahead-of-card' : ''}
      aria-live="polite" data-accepted=${check?.accepted ?? nothing}>
      ${busy ? progress(say('batch.reading')) : ''}
      ${check ? findings(state, say, check) : ''}
      ${error ? html`<p part="error" data-code=${error.code}>${say.remark(error)}</p>` : ''}
      ${lacksCases ? html`<p class="quiet">${say('check.no-cases')}</p>` : ''}
    </div>
  </div>`;
  return html`<div class=${answered ? '' : 'screen'} @dragover=${onDrag} @drop=${onDrag}>
    ${fold(state, 'check', say('check.title'), content)}
  </div>`;
}

/**
 * @param {BatchState} state
 * @param {Say} say
 * @param {Check} check
 */
function findings(state, say, { accepted, ok, wrong, firstWrong, hint, mistake, smallestWrong }) {
  const cases = state.solved.value?.values.length ?? 0;
  // Answers that never came are not counted, and those that run together cannot be.
  const count = hint?.code === 'too-few' ? hint.given : cases;
  const missing = cases - count;
  const runTogether = missing > 0 && hint?.text;
  const faults = runTogether ? 0 : wrong - missing;
  let tally = '';
  if (ok) tally = say('check.right', { count });
  else if (faults) tally = say('check.wrong', { wrong: faults, count });
  return html`<strong>${say(accepted ? 'check.accepted' : 'check.rejected')}</strong>
    <p>${tally} ${hint ? say.remark(hint) : ''}</p>
    ${firstWrong ? firstWrongCase(state, say, firstWrong) : ''}
    ${smallestWrong ? html`<p>${say('check.smallest', { n: smallestWrong })}</p>` : ''}
    ${mistake && !state.concealed ? mistakeFigure(state.store, say, mistake) : ''}`;
}

/**
 * @param {BatchState} state
 * @param {Say} say
 * @param {NonNullable<Check['firstWrong']>} firstWrong
 */
function firstWrongCase(state, say, { index, n, expected, got }) {
  if (state.concealed && !isGuess(got, state.options.format)) return '';
  const values = { index: index + 1, n, expected, got: got ?? '' };
  const canTrace = state.store.offers('trace');
  return html`<p>${say(got === null ? 'check.first-missing' : 'check.first', values)}</p>
    ${canTrace ? button(say('open-trace', { n }), () => watch(state.store, n, true), 'link') : ''}`;
}

/**
 * Whether an answer names a winner. Under `hide-answer`, the right answer is shown only after such
 * a real attempt.
 * @param {string | null} got
 * @param {import('../../solver/options.js').Format} format
 */
function isGuess(got, format) {
  const words = knownFormats(format).flatMap((each) => Object.values(wordsOf(each)));
  return words.some((word) => word.toLowerCase() === got?.toLowerCase());
}

/**
 * @param {import('../../state/store.js').Store} store
 * @param {Say} say
 * @param {import('../../solver/mistake.js').Mistake} mistake
 */
function mistakeFigure(store, say, { n, right, given, reason }) {
  /** @param {string} letter */
  const mark = (letter) => {
    const wins = letter === 'W';
    const isKnown = letter !== '?';
    const text = html`<small class="letter">${isKnown ? letterOf(say, wins) : letter}</small>`;
    return html`<span class="number" data-wins=${isKnown ? wins : nothing}>${text}</span>`;
  };
  const columns = [...right].map((letter, index) => {
    const differs = given[index] !== '?' && given[index] !== letter;
    return html`<li class=${differs ? 'differs' : ''}>
      <small>${index + 1}</small> ${mark(letter)} ${mark(given[index])}</li>`;
  });
  const open = () => openCell(store, n, right.length);
  return html`<p class="quiet">${say('check.rows')}</p>
    <ol class="mistake row" dir="ltr" translate="no">${columns}</ol>
    <p>${say.remark(reason)}</p>
    ${store.offers('table') ? button(say('check.open-cell', { n }), open, 'link') : ''}`;
}
