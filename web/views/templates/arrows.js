// The arrow keys, within a group of buttons.

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * Moves the focus from button to button. It uses the key even where there is no button to go to,
 * since a host may turn its page on it, and the game would be lost.
 * @param {KeyboardEvent & { currentTarget: Element }} event
 */
export function arrowKeys(event) {
  const { key, currentTarget: group, target } = event;
  if (!STEPS[key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const isMirrored = /Left|Right/.test(key) && getComputedStyle(group).direction === 'rtl';
  const buttons = [...group.querySelectorAll('button')].filter(
    (each) => !each.disabled && !each.hidden,
  );
  const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (target));
  const step = isMirrored ? -STEPS[key] : STEPS[key];
  const next = at < 0 ? 0 : at + step;
  buttons[next]?.focus();
}
