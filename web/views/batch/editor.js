// The cases, or the answers to check: a text area if they are short, and a card if they are long.
import { nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { html } from '../html.js';
import { button } from '../parts/fields.js';
import { card } from './card.js';
import { byId, passFocus } from './focus.js';
import { restoreButtons } from './restore.js';
import { fits } from './state/lines.js';

/** @import { Field } from './state/field.js' */
/** @import { BatchState } from './state/index.js' */
/** @import { Say } from '../voice.js' */
/** @typedef {{ label: string, placeholder: string, fileName: string, rows: number, invalid?: boolean }} Look */

/**
 * A text area holds every line end as one line feed.
 * @param {string} text
 */
const asInArea = (text) => text.replace(/\r\n?/g, '\n');

/**
 * @param {BatchState} state
 * @param {Say} say
 * @param {Field} field
 * @param {Look} look
 */
export function editor(state, say, field, look) {
  const { long, replacing, file, area } = field;
  const carded = long && !replacing;
  /** @param {{ target: HTMLInputElement }} event */
  const onChoose = ({ target }) => {
    if (target.files?.[0]) field.open(target.files[0]);
    // Otherwise the same file, once corrected, could not be chosen again.
    target.value = '';
  };
  return html`<div class="editor" ${passFocus([field.name])}>
    <label id="${field.name}-label" for=${carded ? nothing : field.name}>${look.label}</label>
    ${carded ? card(state, say, field, look) : keyed(area, textArea(say, field, look))}
    <div class="actions screen">
      <label class="button">${say('batch.file')}
        <input class="unseen" type="file" aria-describedby="${field.name}-label" @change=${onChoose}></label>
      ${!long && (field.text || file) ? button(say('batch.clear'), () => field.replace('')) : ''}
    </div>
    <div aria-live="polite">
      ${file && !file.failure ? progress(say('batch.loading', { name: file.name })) : ''}
      ${file?.failure ? html`<p part="error">${say(`batch.file-${file.failure}`)}</p>` : ''}
    </div>
    ${restoreButtons(say, field)}
  </div>`;
}

/**
 * @param {Say} say
 * @param {Field} field
 * @param {Look} look
 */
function textArea(say, field, { placeholder, rows, invalid = false }) {
  const { replacing } = field;
  const shown = replacing ? '' : asInArea(field.text);

  let replacesAll = false;

  /** @param {InputEvent & { target: HTMLTextAreaElement }} event */
  const onInput = ({ target: { value }, inputType = '' }) => {
    // The browser's undo can bring back a text that a paste replaced.
    const undone =
      inputType.startsWith('history') &&
      field.earlier.find(({ lines }) => asInArea(lines.text) === value);
    if (undone) field.replace(value, { inArea: true, readAs: undone.readAs });
    else if (replacesAll) field.replace(value, { inArea: true });
    else field.type(value);
  };

  /** @param {InputEvent & { target: HTMLTextAreaElement }} event */
  const onBeforeInput = (event) => {
    const { selectionStart, selectionEnd, value } = event.target;
    const isPaste = event.inputType.startsWith('insertFrom') || Number(event.data?.length) > 1;
    replacesAll = isPaste && selectionEnd - selectionStart === value.length;
    // Chromium has one history for the whole page, so an undo in another field can land here.
    if (event.inputType.startsWith('history') && !event.target.matches(':focus')) {
      event.preventDefault();
    }
    // A text that is dragged in, or comes from a phone keyboard's clipboard, fires no paste.
    if (event.data && !fits(event.data)) takeOver(event, event.data);
  };

  /**
   * The browser would stall on putting a long text in the text area.
   * @param {Event} event
   * @param {string} text
   */
  const takeOver = (event, text) => {
    event.preventDefault();
    field.paste(text);
  };

  /** @param {ClipboardEvent & { target: HTMLTextAreaElement }} event */
  const onPaste = (event) => {
    const area = event.target;
    const pasted = event.clipboardData?.getData('text/plain');
    if (!pasted) return;
    if (!fits(pasted)) return takeOver(event, pasted);
    if (field.isExample) area.select();
    const text =
      area.value.slice(0, area.selectionStart) + pasted + area.value.slice(area.selectionEnd);
    if (fits(text)) return;
    event.preventDefault();
    field.replace(text, { readAs: field.readAs });
  };

  return html`<textarea id=${field.name} part="${field.name}-input" rows=${rows} dir="ltr"
    translate="no" spellcheck="false" autocapitalize="off" aria-invalid=${invalid && !replacing}
    placeholder=${replacing ? say('batch.replacement') : placeholder}
    .value=${live(shown)} @beforeinput=${onBeforeInput} @input=${onInput} @paste=${onPaste}></textarea>`;
}

/**
 * Selects a stretch of a short text in its text area.
 * @param {Event} event From anywhere in the widget.
 * @param {Field} field
 * @param {{ start: number, end: number }} stretch
 */
export function selectIn(event, { name, text }, { start, end }) {
  const area = /** @type {HTMLTextAreaElement} */ (byId(event.target, name));
  const [from, to] = [start, end].map((index) => asInArea(text.slice(0, index)).length);
  // Browsers scroll to a caret when the field gets focus, but not to a selection.
  area.setSelectionRange(from, from);
  area.focus();
  area.setSelectionRange(from, to);
}

/**
 * A listener for `dragover` and `drop`, which opens a dropped file in a field.
 * @param {Field} field
 */
export function dropInto(field) {
  /** @param {DragEvent} event */
  return (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) field.open(file);
  };
}

/** @param {string} text What is under way. */
export function progress(text) {
  return html`<p class="row quiet"><span>${text}</span> <progress aria-hidden="true"></progress></p>`;
}
