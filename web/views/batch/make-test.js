// Inputs of the sizes that judges use, for trying a program.
import { html } from '../html.js';
import { byId } from './focus.js';
import { fold } from './fold.js';
import { TESTS } from './state/tests.js';

/** @import { BatchState } from './state/index.js' */
/** @import { Say } from '../voice.js' */

/** @param {BatchState} state @param {Say} say */
export function makeTest(state, say) {
  /** @param {typeof TESTS[number]} test */
  const sizeButton = (test) => {
    const { count, max, name: judge } = test;
    /** @param {Event} event */
    const onClick = (event) => {
      // The test appears where the cases are, which on a phone is out of sight.
      byId(event.target, state.cases.name)?.focus();
      state.makeTest(test);
    };
    return html`<button part="make-test" data-count=${count} @click=${onClick}>
      ${say('make.cases', { count })} <span class="quiet">${say(count < max ? 'make.large' : 'make.small', { max, judge })}</span>
    </button>`;
  };
  const content = html`<p class="quiet">${say('make.about')}</p><div class="sizes">${TESTS.map(sizeButton)}</div>`;
  return fold(state, 'make', say('make.title'), content);
}
