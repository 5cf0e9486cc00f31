// lesson.html: one language at a time, and a Copy button on each program. The figures need no script.
import { copy, sayIfWidgetIsMissing } from '../base/dom.js';

sayIfWidgetIsMissing();

/** @param {string} selector */
const all = (selector) =>
  /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(selector));
const choosers = all('.languages');

/** Follows one chooser, in the text and in the other choosers. @param {HTMLElement} chooser */
function showLanguage(chooser) {
  const chosen = chooser.querySelector(':checked')?.getAttribute('value');
  for (const radio of all('.languages input')) radio.checked = radio.value === chosen;
  for (const each of all('[data-language]')) each.hidden = each.dataset.language !== chosen;
}

for (const program of all('.program')) {
  const code = /** @type {HTMLElement} */ (program.querySelector('pre'));
  const status = document.createElement('span');
  status.setAttribute('role', 'status');
  const button = document.createElement('button');
  button.textContent = 'Copy';
  button.onclick = () => copy(code.textContent, status, code);
  program.querySelector('figcaption')?.append(status, button);
}

for (const chooser of choosers) {
  chooser.hidden = false;
  chooser.onchange = () => {
    // The programs above it change their height, and it must stay under the pointer.
    const { top } = chooser.getBoundingClientRect();
    showLanguage(chooser);
    scrollBy(0, chooser.getBoundingClientRect().top - top);
  };
}
// A browser may restore the choice, after Back, with no change event.
addEventListener('pageshow', () => showLanguage(choosers[0]));
showLanguage(choosers[0]);

// Only recent browsers can print what a closed fold holds.
addEventListener('beforeprint', () => {
  const closed = all('details:not([open])');
  const toggle = () => {
    for (const fold of closed) {
      fold.toggleAttribute('open');
      fold.classList.toggle('unopened');
    }
  };
  toggle();
  addEventListener('afterprint', toggle, { once: true });
});

// The browser went to a link's section before the figures had their exact heights. After a reload
// or Back it restores the reader's own place instead, which must stay. So must that of a reader who
// has scrolled far away by now.
addEventListener('DOMContentLoaded', async () => {
  await Promise.all(
    Array.from(document.querySelectorAll('divisor-game'), (tag) => tag.updateComplete),
  );
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation')
  );
  const section = document.querySelector(':target');
  const isNear = Math.abs(section?.getBoundingClientRect().top ?? 0) < innerHeight;
  if (visit?.type === 'navigate' && isNear) section?.scrollIntoView();
});
