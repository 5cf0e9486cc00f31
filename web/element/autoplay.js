import { wasmObstacle } from '../solver/support.js';

/**
 * Starts the trace, once, when the widget is in view and has one to show.
 * @param {import('lit').LitElement} host
 * @param {import('../state/store.js').Store} store
 */
export function autoplay(host, store) {
  /** @type {IntersectionObserver | undefined} */
  let observer;
  let started = false;
  const isDue = () =>
    store.state.options.autoplay &&
    !started &&
    !wasmObstacle() &&
    store.playback.possible &&
    !matchMedia('(prefers-reduced-motion: reduce)').matches;
  return {
    hostUpdated() {
      started &&= store.values.valid('autoplay');
      if (!isDue()) return this.hostDisconnected();
      if (observer) return;
      const { IntersectionObserver } = host.ownerDocument.defaultView ?? window;
      observer = new IntersectionObserver((entries) => {
        if (!entries.at(-1)?.isIntersecting || !isDue()) return;
        started = true;
        store.playback.play(true);
      });
      // Waiting for the picture itself means that the first move is seen.
      observer.observe(host.renderRoot.querySelector('#picture') ?? host);
    },

    hostDisconnected() {
      observer?.disconnect();
      observer = undefined;
    },
  };
}
