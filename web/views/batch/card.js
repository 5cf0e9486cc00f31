// A long text, as its size and its first lines.
import { html } from '../html.js';
import { button } from '../parts/fields.js';
import { takePaste } from './focus.js';
import { sourceLine } from './source.js';
import { copyButton, downloadButton, takeAwayStatus } from './take-away.js';

/** @import { Field } from './state/field.js' */
/** @import { BatchState } from './state/index.js' */
/** @import { Say } from '../voice.js' */

const LINES_SHOWN = 5;

/**
 * @param {BatchState} state
 * @param {Say} say
 * @param {Field} field
 * @param {import('./editor.js').Look} look
 */
export function card(state, say, field, { fileName, invalid }) {
  const { name, text, busy, lines } = field;
  const count = busy ? 1 : state.lineCount(field);
  const last = Math.min(LINES_SHOWN, count);
  const size = busy
    ? say('batch.reading')
    : say('batch.size', { lines: count, characters: text.length });
  return html`<div id=${name} part="${name}-input" class="card ${invalid ? 'invalid' : ''}" tabindex="0"
    role="group" aria-labelledby="${name}-label ${name}-size" aria-describedby="${name}-caption"
    ${takePaste((pasted) => field.paste(pasted))}>
    <strong id="${name}-size">${size}</strong>
    <div class="first-lines">${Array.from({ length: last }, (_, index) => sourceLine(lines, index + 1))}</div>
    <p id="${name}-caption" class="quiet">${say('batch.window', { first: 1, last })}
      <span class="screen">${say('batch.paste-here')}</span></p>
    <div class="actions screen">
      ${button(say('batch.replace'), () => field.offerEmpty(true))}
      ${button(say('batch.remove'), () => field.replace(''))}
      ${copyButton(state, say('batch.copy'), text, () => text)}
      ${downloadButton(state, say('batch.download'), fileName, text, () => text)}
    </div>
    ${takeAwayStatus(state, say, text, 'batch.copied-text')}
  </div>`;
}
