/** While there is no move to make, the group of moves is `idle`, and holds the focus for the next. */
const MOVES = '.chooser.idle, [part^=move], [part=choice]';
const FIELDS = 'textarea, select, input:not([type=range], [type=file])';
const PRESSABLE = 'button, summary, input';

/**
 * Keeps the keys that the widget uses, and the focus, from slipping out to the host page.
 * @param {import('lit').LitElement} host
 */
export function keyboard(host) {
  /** @type {Set<string>} The keys that were kept on their way down. */
  const kept = new Set();
  /** @type {Element | null | undefined} */
  let focused;
  /** @type {string[]} Where the focus goes if a drawing removes its control: `data-heirs` has selectors. */
  let heirs = [];
  return {
    /** These listeners are on the element's own root, and go when it does. */
    hostConnected() {
      for (const type of ['keydown', 'keypress', 'keyup'])
        host.renderRoot.addEventListener(type, this);
    },

    /** @param {KeyboardEvent} event */
    handleEvent(event) {
      if (event.type === 'keydown') kept[isUsed(event) ? 'add' : 'delete'](event.code);
      if (kept.has(event.code)) event.stopPropagation();
    },

    hostUpdate() {
      focused = host.shadowRoot?.activeElement;
      heirs = focused?.closest('[data-heirs]')?.getAttribute('data-heirs')?.split(' ') ?? [];
    },

    /** A move hands the focus to the next move. Failing that and the heirs, the view takes it. */
    hostUpdated() {
      const root = host.shadowRoot;
      if (!focused || (root?.activeElement && !root.activeElement.matches(':disabled'))) return;
      const heir = [...heirsOf(focused, heirs), '#panel']
        .map((selector) => root?.querySelector(selector))
        .find(Boolean);
      /** @type {HTMLElement} */ (heir)?.focus({ preventScroll: !heir?.closest('[data-heirs]') });
    },
  };
}

/**
 * Selectors for where the focus goes from a control that has been removed or disabled.
 * @param {Element} control
 * @param {string[]} named Those of its `data-heirs`.
 */
function heirsOf(control, named) {
  if (control.matches(`${MOVES}, .divisors`)) return [MOVES];
  // The group goes on keeping the arrow keys from the host.
  if (control.closest('.arrow-keys')) return ['.arrow-keys'];
  return control.isConnected ? [] : named;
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
