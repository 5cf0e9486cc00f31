const MOVES = '[part^=move], [part=choice]';
const FIELDS = 'textarea, select, input:not([type=range], [type=file])';
const PRESSABLE = 'button, summary, input';

/** Keeps the keys that the widget uses, and the focus, from slipping out to the host page. */
export class Keyboard {
  #host;
  /** @type {Element | null | undefined} */
  #focused;
  /** @type {Set<string>} The keys that were kept on their way down. */
  #kept = new Set();

  /** @param {import('lit').LitElement} host */
  constructor(host) {
    this.#host = host;
  }

  /** These listeners are on the element's own root, and go when it does. */
  hostConnected() {
    for (const type of ['keydown', 'keypress', 'keyup']) {
      this.#host.renderRoot.addEventListener(type, this);
    }
  }

  /** @param {KeyboardEvent} event */
  handleEvent(event) {
    if (event.type === 'keydown') this.#kept[isUsed(event) ? 'add' : 'delete'](event.code);
    if (this.#kept.has(event.code)) event.stopPropagation();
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
 * It still gets chords, the keys that its dialogs need, and all that nothing here uses.
 * @param {KeyboardEvent} event
 */
function isUsed(event) {
  const { key, ctrlKey, metaKey, altKey } = event;
  const target = /** @type {Element} */ (event.target);
  // Ctrl with Alt is how Windows reports AltGr, which types characters.
  const chord = metaKey || (ctrlKey && !altKey);
  if (chord || key === 'Escape' || key === 'Tab') return false;
  if (key === 'PageUp' || key === 'PageDown') return target.matches('textarea');
  if (event.defaultPrevented || target.matches(FIELDS)) return true;
  if (key.startsWith('Arrow')) return target.matches('[type=range]');
  return (key === ' ' || key === 'Enter') && target.matches(PRESSABLE);
}
