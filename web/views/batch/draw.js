// The text on one side, and its answers or problems on the other.
import { nothing } from 'lit';
import { FIRST_NUMBERS } from '../../solver/options.js';
import { progress, select } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { answersPane, summary } from './answers.js';
import { checkPane } from './check.js';
import { dropInto, editor } from './editor.js';
import { fold } from './lists.js';
import { problemsPane, problemsSummary } from './problems.js';
import { TESTS } from './state/tests.js';

/** @import { BatchState } from './state/index.js' */
/** @import { Say } from '../voice.js' */

/** @param {BatchState} state @param {Say} say */
export function draw(state, say) {
  const { cases } = state;
  const { busy } = cases;
  const { value: batch, error } = busy ? {} : state.solved;
  const onDrag = dropInto(cases);
  const look = {
    label: say('batch.input'),
    placeholder: say('batch.placeholder'),
    fileName: say.plain('batch.cases-file'),
    rows: 7,
    invalid: error && error.code !== 'empty',
  };
  const explainsCount = cases.isExample && batch?.declaredCount;
  const rest = html`<div class="cases" @dragover=${onDrag} @drop=${onDrag}>
    <div class="sides">
      ${editor(state, say, cases, look)}
      <div class="results" part=${error ? 'error' : nothing} data-code=${error?.code ?? nothing}>
        <div aria-live="polite">
          ${busy ? progress(say('batch.reading')) : ''}
          ${batch ? summary(say, batch) : ''}
          ${explainsCount ? html`<p class="quiet">${say('batch.about-count')}</p>` : ''}
          ${error ? problemsSummary(state, say, error) : ''}
        </div>
        <div data-heirs="[part=line-input] #batch">
          ${error ? problemsPane(state, say) : ''}
          ${batch ? answersPane(state, say, batch) : ''}
        </div>
      </div>
      <div class="screen">${firstNumberField(state, say)} ${makeTest(state, say)}</div>
    </div>
    ${checkPane(state, say)}
  </div>`;
  return { rest };
}

/** @param {BatchState} state @param {Say} say */
function firstNumberField(state, say) {
  const { firstNumber } = state.options;
  const choice = select(
    say('batch.first-number'),
    FIRST_NUMBERS,
    firstNumber,
    (choice) => say(`first-number.${choice}`),
    (firstNumber) => state.readFirstAs(firstNumber),
  );
  return html`<div class="setting minor">${choice}</div>`;
}

/** @param {BatchState} state @param {Say} say */
function makeTest(state, say) {
  /** @param {typeof TESTS[number]} test */
  const sizeButton = (test) => {
    const { count, max, name: judge } = test;
    /** @param {{ target: Element }} event */
    const onClick = ({ target }) => {
      // The test appears where the cases are, which on a phone is out of sight.
      /** @type {HTMLElement} */ (target.closest('.cases')?.querySelector('#batch'))?.focus();
      state.makeTest(test);
    };
    const range = say(count < max ? 'make.large' : 'make.small', { max, judge });
    return html`<button part="make-test" data-count=${count} @click=${onClick}>
      ${say('make.cases', { count })} <span class="quiet line">${range}</span>
    </button>`;
  };
  const content = html`<p class="quiet">${say('make.about')}</p><div class="sizes">${TESTS.map(sizeButton)}</div>`;
  return fold(state, 'make', say('make.title'), content);
}
