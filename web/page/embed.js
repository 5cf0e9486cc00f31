// embed.html: the widget alone, and its messages to and from the page around its frame.
import { withWidget } from './base/dom.js';
import { THEMES } from './links/fragment.js';
import { followFragment } from './links/link.js';

withWidget((widget) => {
  followFragment(widget, { isAuthors: true });

  for (const type of ['divisor-game-answer', 'divisor-game-done']) {
    widget.addEventListener(type, (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      parent.postMessage({ type, detail }, '*');
    });
  }

  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    parent.postMessage({ type: 'divisor-game-height', height }, '*');
    // Canvas runs no script of an author's, but resizes a frame that sends this.
    parent.postMessage({ subject: 'lti.frameResize', height }, '*');
  }).observe(document.body);
});

// A new fragment would also start the reader's game again, so a theme switch has a message.
addEventListener('message', ({ source, data }) => {
  if (source !== parent || data?.type !== 'divisor-game-theme') return;
  document.documentElement.dataset.theme = THEMES.includes(data.theme) ? data.theme : '';
});
