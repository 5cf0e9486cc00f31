// dialogs.js: all that index.html needs only once a dialog is opened. `open-dialog.js` loads it.
/*! Includes modern-screenshot, gifenc and uqr, all MIT: see LICENSES.txt. */
import { openEmbedDialog } from './embed.js';
import { openExerciseDialog } from './exercise.js';

/** Each dialog's opener, by the id of its button. */
const dialogs = { embed: openEmbedDialog, 'make-exercise': openExerciseDialog };

/** @typedef {typeof dialogs} Dialogs */

// A classic script has no exports.
Object.assign(globalThis, { divisorGameDialogs: dialogs });

for (const dialog of document.querySelectorAll('dialog')) {
  dialog.querySelector('.close')?.addEventListener('click', () => dialog.close());
  addEventListener('popstate', () => dialog.close());
  // Removing a widget ends its playback. This event comes late, and the dialog may be open again.
  dialog.onclose = () => {
    if (!dialog.open) for (const widget of dialog.querySelectorAll('divisor-game')) widget.remove();
  };
}
