// embed.html: the widget alone. It tells the page around its frame how tall it is.
import { followFragment } from './link.js';

followFragment(
  /** @type {import('../element/index.js').DivisorGameElement} */ (
    document.getElementById('widget')
  ),
  /** @type {HTMLElement} */ (document.getElementById('notice')),
);

new ResizeObserver(() => {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  parent.postMessage({ type: 'divisor-game-height', height }, '*');
}).observe(document.body);
