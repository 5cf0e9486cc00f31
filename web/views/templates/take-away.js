// Copying and downloading a text, and what to do where the browser refuses, as in a sandboxed frame.
import { nextTask } from '../../solver/slices.js';
import { copyOrSelect } from '../clipboard.js';
import { download } from '../download.js';
import { button } from './fields.js';
import { html } from './html.js';

/** @import { LabelKey } from '../voice.js' */

/** Browsers stall on a long text area. */
const MOST_SHOWN = 2000;

/**
 * The buttons that take texts away, and the status that says how the last try went.
 * @param {import('../../state/view-state.js').ViewState<any, any>} state
 * @param {import('../voice.js').Say} say
 * @param {unknown} source What the texts are made from. The status lasts as long as it does.
 * @param {LabelKey} copied
 * @param {LabelKey} refused
 */
export function takeAway(state, say, source, copied, refused = 'batch.copy-failed') {
  /** @type {{ key: LabelKey, text?: string } | undefined} */
  const last = state.scratch.taken?.source === source ? state.scratch.taken : undefined;
  /** @param {LabelKey} key @param {string} [text] */
  const report = (key, text) => state.note({ taken: { source, key, text } });
  return {
    /** @param {string} label @param {() => string} make */
    copy: (label, make) =>
      button(label, async ({ view, target }) => {
        const text = make();
        const root = /** @type {ShadowRoot} */ (/** @type {Node} */ (target).getRootNode());
        const show = async () => {
          report(refused, text);
          await nextTask();
          return /** @type {HTMLElement | null} */ (root.querySelector('[part=copy-text]'));
        };
        if (await copyOrSelect(text, show, view ?? window)) report(copied);
      }),
    /** @param {string} label @param {string} name @param {() => string} make */
    download: (label, name, make) =>
      button(label, () => {
        download(name, make(), name.endsWith('.csv') ? 'text/csv' : 'text/plain');
        // A frame's sandbox may forbid downloads. The frame can neither find that out nor see one fail.
        if (window !== window.top) report('batch.download-framed');
      }),
    status: html`<span class="quiet screen" role="status">${last ? say(last.key) : ''}</span>
      ${last?.text ? textToCopy(say, last.text) : ''}`,
  };
}

/**
 * A text for the reader to copy by hand. Of a long one it shows the start, and copies the whole.
 * @param {import('../voice.js').Say} say
 * @param {string} text
 */
function textToCopy(say, text) {
  const isCut = text.length > MOST_SHOWN;
  /** @param {ClipboardEvent} event */
  const onCopy = (event) => {
    if (!isCut) return;
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  return html`<label class="copy-text line screen">
    <span class="quiet">${say(isCut ? 'copy.start' : 'copy.text')}</span>
    <textarea part="copy-text" readonly rows="3" dir="ltr" translate="no"
      .value=${isCut ? `${text.slice(0, MOST_SHOWN)}…` : text} @copy=${onCopy}></textarea>
  </label>`;
}
