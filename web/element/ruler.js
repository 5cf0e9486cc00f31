/** Tells the store how many em wide the widget is, so that a picture can draw only what fits. */
export class Ruler {
  /** @type {ResizeObserver | undefined} */
  #observer;
  #host;
  #store;

  /** @param {import('lit').LitElement} host @param {import('../state/store.js').Store} store */
  constructor(host, store) {
    this.#host = host;
    this.#store = store;
  }

  hostUpdated() {
    const ruler = this.#host.renderRoot.querySelector('#ruler');
    const view = this.#host.ownerDocument.defaultView;
    if (this.#observer || !ruler || !view) return;
    const measure = () => {
      const { width, fontSize } = view.getComputedStyle(ruler);
      const ems = Math.floor((4 * Number.parseFloat(width)) / Number.parseFloat(fontSize)) / 4;
      // A hidden widget has no width of its own, and keeps the last.
      if (!ruler.clientWidth || ems === this.#store.width) return;
      this.#store.width = ems;
      this.#host.requestUpdate();
    };
    measure();
    // Drawing within the observer's own call would raise a "ResizeObserver loop" error in the host.
    this.#observer = new view.ResizeObserver(() => view.requestAnimationFrame(measure));
    this.#observer.observe(ruler);
  }

  hostDisconnected() {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }
}
