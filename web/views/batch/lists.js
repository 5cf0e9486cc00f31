// The view's lists: their folds, their pages, and the lines that they quote.
import { html } from '../templates/html.js';
import { pager } from '../templates/pager.js';

/** @import { BatchState } from './state/index.js' */
/** @import { Lines } from './state/lines.js' */

/**
 * A part of the view that opens under its title, and stays as the reader left it.
 * @param {BatchState} state
 * @param {keyof BatchState['folds']} name
 * @param {string} title
 * @param {unknown} content
 */
export function fold(state, name, title, content) {
  /** @param {{ target: HTMLDetailsElement }} event */
  const onToggle = ({ target }) => state.setFold(name, target.open);
  const size = name === 'check' ? '' : 'minor';
  return html`<details class="fold-${name} ${size}" ?open=${state.folds[name]} @toggle=${onToggle}>
    <summary>${title}</summary>${content}
  </details>`;
}

/**
 * A pager for one of the view's lists, whose page is kept with the text.
 * @param {BatchState} state
 * @param {import('../voice.js').Say} say
 * @param {keyof BatchState['cursor']['pages']} list
 * @param {number} count
 * @param {number} size
 */
export function paged(state, say, list, count, size) {
  /** @param {number} page */
  const turn = (page) => state.turn(list, page);
  return pager(say, { count, size, page: state.cursor.pages[list], turn });
}

const MOST_CHARACTERS = 100;

/**
 * A line of the reader's text, or the start of a long one.
 * @param {Lines} lines
 * @param {number} line
 */
export function sourceLine(lines, line) {
  const characters = [...lines.opening(line, 2 * MOST_CHARACTERS + 1)];
  const more = characters.length > MOST_CHARACTERS ? '…' : '';
  const text = characters.slice(0, MOST_CHARACTERS).join('') + more;
  return html`<code class="source" dir="ltr" translate="no" title=${text}>${text}</code>`;
}
