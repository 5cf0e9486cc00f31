// The buttons that bring back an earlier text. Each says which.
import { excerpt } from '../../solver/phrase.js';
import { html } from '../html.js';
import { fits } from './state/lines.js';

/** @import { Field } from './state/field.js' */
/** @import { Say } from '../voice.js' */

/** @param {Say} say @param {Field} field */
export function restoreButtons(say, field) {
  const { replacing, lines, earlier } = field;
  const present = replacing && describe(say, lines);
  const names = earlier.map((each) =>
    each.unmended ? say('batch.unmended') : describe(say, each.lines),
  );
  /** Texts that start alike are told apart by their age. @param {number} index */
  const nameOf = (index) => {
    const count = [present, ...names.slice(0, index)].filter(
      (name) => name === names[index],
    ).length;
    return count ? say('batch.older', { text: names[index], count }) : names[index];
  };
  /** @param {unknown} what @param {() => void} onClick */
  const offer = (what, onClick) =>
    html`<button part="restore" class="link" @click=${onClick}><span>${say('batch.restore')}</span> <span class="quiet">${what}</span></button>`;

  return html`<div class="restores screen">
    ${present ? offer(present, () => field.offerEmpty(false)) : ''}
    ${earlier.map(({ lines, readAs }, index) => offer(nameOf(index), () => field.replace(lines.text, { readAs })))}
  </div>`;
}

/**
 * A text by its start, and a long one by its size too.
 * @param {Say} say
 * @param {import('./state/lines.js').Lines} lines
 */
function describe(say, lines) {
  const { text } = lines;
  const start = excerpt(text.trimStart().slice(0, 1000).replace(/\s+/g, ' ').trimEnd());
  return fits(text)
    ? say('batch.quote', { text: start })
    : say('batch.long-quote', { lines: lines.count, text: start });
}
