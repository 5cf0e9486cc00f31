const MOVES = '[part^=move]';

/** Keeps the reader's keys, and focus, from slipping out to the host page. */
export class Keyboard {
  #host;
  /** @type {Element | null | undefined} */
  #focused;

  /** @param {import('lit').LitElement} host */
  constructor(host) {
    this.#host = host;
  }

  /** These listeners are on the element's own root, and go when it does. */
  hostConnected() {
    for (const type of ['keydown', 'keypress', 'keyup']) {
      this.#host.renderRoot.addEventListener(type, keepInside);
    }
  }

  hostUpdate() {
    this.#focused = this.#host.shadowRoot?.activeElement;
  }

  /** When the focused control is removed or disabled, the view takes its focus. A move hands it to the next. */
  hostUpdated() {
    const root = this.#host.shadowRoot;
    const lost = !root?.activeElement || root.activeElement.matches(':disabled');
    if (!this.#focused || !lost) return;
    const move = this.#focused.matches(MOVES) && root?.querySelector(MOVES);
    const heir = move || root?.getElementById('panel');
    /** @type {HTMLElement | null | undefined} */ (heir)?.focus({ preventScroll: true });
  }
}

/**
 * A host cannot see that the target is a field, and would take a typed "s" for its shortcut.
 * It still gets chords, and the keys that its dialogs need.
 * @param {Event} event
 */
function keepInside(event) {
  const { key, ctrlKey, metaKey, altKey } = /** @type {KeyboardEvent} */ (event);
  // Ctrl with Alt is how Windows reports AltGr, which types characters.
  const chord = metaKey || (ctrlKey && !altKey);
  if (!chord && key !== 'Escape' && key !== 'Tab') event.stopPropagation();
}
