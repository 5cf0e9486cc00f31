// The lesson's three listings in Python, each with a button that copies it.
import parity from '../../listings/even.py';
import recursion from '../../listings/recursion.py';
import table from '../../listings/table.py';
import { html } from '../templates/html.js';
import { takeAway } from '../templates/take-away.js';

/** @param {import('./state.js').TableState} state @param {import('../voice.js').Say} say */
export function code(state, say) {
  /** @param {'recursion' | 'table' | 'parity'} name @param {string} source */
  const listing = (name, source) => {
    const { copy, status } = takeAway(state, say, source, 'code.copied', 'code.refused');
    return html`<figure class="stack tight">
      <figcaption class="quiet">${say(`code.${name}`)}</figcaption>
      <pre dir="ltr" translate="no">${source.trimEnd()}</pre>
      <div class="minor screen">${copy(say('code.copy'), () => source)} ${status}</div>
    </figure>`;
  };
  return html`<div part="code" class="columns">
    ${listing('recursion', recursion)}
    <div class="stack">${listing('table', table)} ${listing('parity', parity)}</div>
  </div>`;
}
