/**
 * Tells the store how many em wide the widget is, so that a picture can draw only what fits.
 * @param {import('lit').LitElement} host
 * @param {import('../state/store.js').Store} store
 */
export function ruler(host, store) {
  /** @type {ResizeObserver | undefined} */
  let observer;
  return {
    hostUpdated() {
      const ruler = host.renderRoot.querySelector('#ruler');
      const view = host.ownerDocument.defaultView;
      if (observer || !ruler || !view) return;
      const measure = () => {
        const { width, fontSize } = view.getComputedStyle(ruler);
        const ems = Math.floor((4 * Number.parseFloat(width)) / Number.parseFloat(fontSize)) / 4;
        // A hidden widget has no width of its own, and keeps the last.
        if (!ruler.clientWidth || ems === store.width) return;
        store.width = ems;
        host.requestUpdate();
      };
      measure();
      // Drawing within the observer's own call would raise a "ResizeObserver loop" error in the host.
      observer = new view.ResizeObserver(() => view.requestAnimationFrame(measure));
      observer.observe(ruler);
    },

    hostDisconnected() {
      observer?.disconnect();
      observer = undefined;
    },
  };
}
