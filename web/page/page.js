// index.html: the widget, with the means to share and embed what it shows.
import { download } from '../views/parts/download.js';
import { fragmentOf, TOO_LONG } from './fragment.js';
import { attributesOf, followFragment } from './link.js';

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const widget = /** @type {import('../element/index.js').DivisorGameElement} */ (byId('widget'));
const dialog = /** @type {HTMLDialogElement} */ (byId('embed-dialog'));

/**
 * @param {string} text
 * @param {HTMLElement} status Gets the text itself if the browser refuses to copy.
 */
async function copy(text, status) {
  try {
    await navigator.clipboard.writeText(text);
    const whole = !attributesOf(widget).has(TOO_LONG);
    status.textContent = whole ? 'Copied.' : 'Copied, without the text that is too long for it.';
  } catch {
    status.textContent = `The browser refused to copy. Select this instead: ${text}`;
  }
}

function snippet() {
  // A template's content is inert, and serialising it escapes the reader's text.
  const tag = document
    .createElement('template')
    .content.ownerDocument.createElement('divisor-game');
  for (const [name, value] of attributesOf(widget)) {
    if (name !== TOO_LONG) tag.setAttribute(name, value === true ? '' : value);
  }
  tag.textContent = 'The divisor game needs JavaScript.';
  return `<script src="divisor-game.js"></script>\n${tag.outerHTML}`;
}

followFragment(widget, byId('notice'));
widget.addEventListener('divisor-game-change', () => byId('link-status').replaceChildren());

byId('copy-link').onclick = () =>
  copy(new URL(fragmentOf(attributesOf(widget)), location.href).href, byId('link-status'));
byId('embed').onclick = () => {
  byId('snippet').textContent = snippet();
  byId('snippet-status').replaceChildren();
  dialog.showModal();
};
byId('copy-snippet').onclick = () => copy(snippet(), byId('snippet-status'));
// From file://, a link to the script would open it and not save it.
byId('download-script').onclick = () =>
  download('divisor-game.js', WIDGET_SOURCE, 'text/javascript');
byId('close').onclick = () => dialog.close();
