export const SPEEDS = [0.5, 1, 2, 4, 16];

/** Steps through a view on a timer. */
export class Playback {
  playing = false;
  speed = 1;
  /** Whether playback has only just come to this step, and is in the first half of its time. */
  isEarly = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #halfTimer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isHeld = false;
  #store;

  /** @param {import('./store.js').Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** Whether the view has steps that play by themselves. */
  get possible() {
    return this.stepMs > 0 && this.#store.lastStep > 0;
  }

  get stepMs() {
    return this.#store.state.stepMs / this.speed;
  }

  /**
   * Plays on from here, or from the start if this is the end.
   * @param {boolean} [unseen] Whether this step has only just come into view, and needs its time.
   */
  play(unseen = false) {
    this.pause();
    const { lastStep, step, state } = this.#store;
    this.playing = this.possible || Boolean(state.pending);
    if (!this.possible) {
      // A game that is still being worked out starts when it is ready, unless it was paused meanwhile.
      state.pending?.then(() => this.playing && this.play(true));
    } else if (step === lastStep) {
      this.#show(0);
    } else {
      this.#show(unseen ? step : step + 1);
    }
  }

  pause() {
    clearTimeout(this.#timer);
    this.playing = false;
    this.#endFirstHalf();
  }

  /**
   * While it is held, it stays on its step. Afterwards that step gets its full time.
   * @param {boolean} isHeld
   */
  hold(isHeld) {
    this.#isHeld = isHeld;
    this.#schedule();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#schedule();
    this.#store.redraw();
  }

  /** @param {number} step */
  goTo(step) {
    this.pause();
    this.#show(Math.max(0, Math.min(step, this.#store.lastStep)));
  }

  /** @param {number} step */
  #show(step) {
    this.isEarly = this.playing;
    this.playing &&= step < this.#store.lastStep;
    if (step !== this.#store.step) this.#store.change({ step });
    // A listener to the change may have paused, removed or restarted the widget.
    this.#schedule();
    clearTimeout(this.#halfTimer);
    if (this.isEarly) this.#halfTimer = setTimeout(() => this.#endFirstHalf(), this.stepMs / 2);
  }

  #schedule() {
    clearTimeout(this.#timer);
    if (!this.playing || this.#isHeld || !this.possible) return;
    const advance = () => this.#show(Math.min(this.#store.step + 1, this.#store.lastStep));
    this.#timer = setTimeout(advance, this.stepMs);
  }

  #endFirstHalf() {
    clearTimeout(this.#halfTimer);
    this.isEarly = false;
    this.#store.redraw();
  }
}
