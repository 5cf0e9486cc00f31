/** Starts the trace, once, when the widget is in view and has one to show. */
export class Autoplay {
  /** @type {IntersectionObserver | undefined} */
  #observer;
  #started = false;
  #host;
  #store;
  #canRun;

  /**
   * @param {import('lit').LitElement & { autoplay: boolean }} host
   * @param {import('../state/store.js').Store} store
   * @param {() => boolean} canRun Whether the solver runs here.
   */
  constructor(host, store, canRun) {
    this.#host = host;
    this.#store = store;
    this.#canRun = canRun;
  }

  hostConnected() {
    this.#host.requestUpdate();
  }

  hostUpdated() {
    this.#started &&= this.#host.autoplay;
    if (!this.#isDue()) return this.hostDisconnected();
    if (this.#observer) return;
    this.#observer = new IntersectionObserver((entries) => {
      if (!entries.at(-1)?.isIntersecting || !this.#isDue()) return;
      this.#started = true;
      this.#store.playback.play();
    });
    // Waiting for the picture itself means that the first move is seen.
    this.#observer.observe(this.#host.renderRoot.querySelector('.stage') ?? this.#host);
  }

  hostDisconnected() {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  #isDue() {
    return (
      this.#host.autoplay &&
      this.#host.isConnected &&
      !this.#started &&
      this.#canRun() &&
      this.#store.options.view === 'trace' &&
      this.#store.lastStep > 0 &&
      !matchMedia('(prefers-reduced-motion: reduce)').matches
    );
  }
}
