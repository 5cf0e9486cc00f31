// Loads the dialogs when one is first opened. It takes a script tag, since import() fails on file://.

/** @import { Dialogs } from './dialogs/dialogs.js' */

/** @type {Promise<unknown> | undefined} */
let loading;
/** @type {keyof Dialogs | undefined} Of clicks during the load the last counts, and Back cancels it. */
let wanted;
addEventListener('popstate', () => {
  wanted = undefined;
});

/**
 * @param {keyof Dialogs} name
 * @param {import('../element/divisor-game.js').DivisorGameElement} widget
 * @param {HTMLElement} status Says that the dialog is on its way, or that it did not come.
 */
export async function openDialog(name, widget, status) {
  // The dialog is about the step that was on screen at the click.
  widget.pause();
  status.textContent = 'Loading…';
  wanted = name;
  loading ??= new Promise((end) => {
    const properties = { src: 'dialogs.js', onload: end, onerror: end };
    document.head.append(Object.assign(document.createElement('script'), properties));
  });
  await loading;
  /** @type {Dialogs | undefined} A file that was cut short loads too, but does not run. */
  const dialogs = Reflect.get(globalThis, 'divisorGameDialogs');
  status.textContent = dialogs
    ? ''
    : 'The dialog’s file, dialogs.js, could not be loaded. Try again.';
  if (!dialogs) loading = undefined;
  else if (wanted) dialogs[wanted](widget);
  wanted = undefined;
}
