// What every page does with its own elements.
import { copyOrSelect } from '../../views/clipboard.js';

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_type] Its class, where that matters to the type checker.
 */
export const byId = (id, _type) => /** @type {T} */ (document.getElementById(id));

/**
 * Gives the page's widget once it is defined, and before it first draws: a page's script comes
 * ahead of divisor-game.js, so that no answer is drawn that the link means to hide.
 * @param {(widget: import('../../element/divisor-game.js').DivisorGameElement) => void} start
 */
export function withWidget(start) {
  sayIfWidgetIsMissing();
  customElements.whenDefined('divisor-game').then(() => start(byId('widget')));
}

/** If divisor-game.js has not come, says so in each widget's place, and hides the buttons that need one. */
export function sayIfWidgetIsMissing() {
  // Deferred scripts have run or failed by then.
  addEventListener('DOMContentLoaded', () => {
    if (customElements.get('divisor-game')) return;
    for (const tag of document.querySelectorAll('divisor-game')) {
      tag.textContent = 'divisor-game.js did not load. Try reloading the page.';
    }
    document.documentElement.classList.add('no-widget');
  });
}

/**
 * Copies a text, and says how that went.
 * @param {string} text
 * @param {HTMLElement} status
 * @param {HTMLElement} [source] Where the text is on the page. It is selected if the browser
 *   refuses to copy; without one, the text is shown in the status.
 */
export async function copy(text, status, source) {
  const show = () => {
    status.textContent = 'The browser refused to copy. The text is selected: copy it yourself. ';
    if (source) return source;
    return status.appendChild(Object.assign(document.createElement('code'), { textContent: text }));
  };
  if (await copyOrSelect(text, show)) status.textContent = 'Copied.';
}
