/**
 * Copies a text. Where the browser refuses, as in a sandboxed frame, the text is put on screen and
 * selected, so that the reader can copy it by hand.
 * @param {string} text
 * @param {() => HTMLElement | null | Promise<HTMLElement | null>} show Called on a refusal. It puts
 *   the text on screen, and gives the element that holds it.
 * @param {Window} [view] The window that the click happened in. No other may use the clipboard.
 * @returns {Promise<boolean>} Whether the text was copied.
 */
export async function copyOrSelect(text, show, view = window) {
  try {
    await view.navigator.clipboard.writeText(text);
    return true;
  } catch {
    const holder = await show();
    if (holder) selectText(holder, view);
    return false;
  }
}

/** @param {HTMLElement} holder @param {Window} view */
function selectText(holder, view) {
  if (!holder.matches('textarea')) return view.getSelection()?.selectAllChildren(holder);
  const area = /** @type {HTMLTextAreaElement} */ (holder);
  area.focus();
  area.setSelectionRange(0, area.value.length, 'backward');
  area.scrollTo(0, 0);
}
