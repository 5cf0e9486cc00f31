// The cases, or the answers to check: a text area if they are short, and a card if they are long.
import { nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { excerpt } from '../../solver/phrase.js';
import { button, progress } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { takeAway } from '../templates/take-away.js';
import { sourceLine } from './lists.js';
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
  return html`<div class="editor" data-heirs="#${field.name}">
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
    if (event.data && !fits(event.data)) takeOverIfLong(event, event.data);
  };

  /**
   * Makes an insertion itself if the result is long, since the browser would stall on it.
   * @param {Event & { target: HTMLTextAreaElement }} event
   * @param {string} inserted
   */
  const takeOverIfLong = (event, inserted) => {
    const { value, selectionStart, selectionEnd } = event.target;
    const before = field.isExample ? '' : value.slice(0, selectionStart);
    const after = field.isExample ? '' : value.slice(selectionEnd);
    const text = before + inserted + after;
    if (fits(text)) return;
    event.preventDefault();
    field.paste(text, text !== inserted);
  };

  /** @param {ClipboardEvent & { target: HTMLTextAreaElement }} event */
  const onPaste = (event) => {
    const pasted = event.clipboardData?.getData('text/plain');
    if (!pasted) return;
    if (field.isExample) event.target.select();
    takeOverIfLong(event, pasted);
  };

  return html`<textarea id=${field.name} part="${field.name}-input" rows=${rows} dir="ltr"
    translate="no" spellcheck="false" autocapitalize="off" aria-invalid=${invalid && !replacing}
    placeholder=${replacing ? say('batch.replacement') : placeholder}
    .value=${live(shown)} @beforeinput=${onBeforeInput} @input=${onInput} @paste=${onPaste}></textarea>`;
}

/**
 * Selects a stretch of a short text in its text area.
 * @param {Element} target Any element of the view.
 * @param {Field} field
 * @param {{ start: number, end: number }} stretch
 */
export function selectIn(target, { name, text }, { start, end }) {
  const area = /** @type {HTMLTextAreaElement} */ (
    target.closest('.cases')?.querySelector(`#${name}`)
  );
  const from = asInArea(text.slice(0, start)).length;
  const to = asInArea(text.slice(0, end)).length;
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

const LINES_SHOWN = 5;

/**
 * @param {BatchState} state
 * @param {Say} say
 * @param {Field} field
 * @param {Look} look
 */
function card(state, say, field, { fileName, invalid }) {
  const { name, text, busy, lines } = field;
  const count = busy ? 1 : state.lineCount(field);
  const { copy, download, status } = takeAway(state, say, text, 'batch.copied-text');
  const last = Math.min(LINES_SHOWN, count);
  const size = busy
    ? say('batch.reading')
    : say('batch.size', { lines: count, characters: text.length });
  return html`<div id=${name} part="${name}-input" class="card shaded ${invalid ? 'invalid' : ''}" tabindex="0"
    role="group" aria-labelledby="${name}-label ${name}-size" aria-describedby="${name}-caption"
    ${takePaste(field)}>
    <p id="${name}-size">${size}</p>
    <div class="first-lines">${Array.from({ length: last }, (_, index) => sourceLine(lines, index + 1))}</div>
    <p id="${name}-caption" class="quiet">${say('batch.window', { first: 1, last })}
      <span class="screen">${say('batch.paste-here')}</span></p>
    <div class="actions screen">
      ${button(say('batch.replace'), () => field.offerEmpty(true))}
      ${button(say('batch.remove'), () => field.replace(''))}
      ${copy(say('batch.copy'), () => text)}
      ${download(say('batch.download'), fileName, () => text)}
    </div>
    ${status}
  </div>`;
}

/**
 * Outside a field, browsers send a paste to wherever the selection is. So a card listens to the
 * whole document, for as long as it is drawn.
 * @param {Field} field
 */
function takePaste(field) {
  let listening = new AbortController();
  return ref((card) => {
    listening.abort();
    listening = new AbortController();
    /** @param {ClipboardEvent} event */
    const onPaste = (event) => {
      if (event.defaultPrevented || !card?.matches(':focus-within')) return;
      event.preventDefault();
      const text = event.clipboardData?.getData('text/plain');
      if (text) field.paste(text);
    };
    // A new element is not in its document until the drawing is done.
    const { signal } = listening;
    queueMicrotask(() => card?.ownerDocument.addEventListener('paste', onPaste, { signal }));
  });
}

/** @param {Say} say @param {Field} field */
function restoreButtons(say, field) {
  const { replacing, lines, earlier } = field;
  const present = replacing && describe(say, lines);
  const names = earlier.map((each) =>
    each.unmended ? say('batch.unmended') : describe(say, each.lines),
  );
  /** Texts that start alike are told apart by their age. @param {number} index */
  const nameOf = (index) => {
    const count = [present, ...names.slice(0, index)].filter(
      (name) => name === names[index],
    ).length;
    return count ? say('batch.older', { text: names[index], count }) : names[index];
  };
  /** @param {unknown} what @param {() => void} onClick */
  const offer = (what, onClick) =>
    html`<button part="restore" class="link inline minor" @click=${onClick}>
      <span class="rigid">${say('batch.restore')}</span> <span class="quiet">${what}</span>
    </button>`;

  return html`<div class="restores screen">
    ${present ? offer(present, () => field.offerEmpty(false)) : ''}
    ${earlier.map((each, index) => offer(nameOf(index), () => field.restore(each)))}
  </div>`;
}

/**
 * A text by its start, and a long one by its size too.
 * @param {Say} say
 * @param {import('./state/lines.js').Lines} lines
 */
function describe(say, lines) {
  const { text } = lines;
  const start = excerpt(text.trimStart().slice(0, 1000).replace(/\s+/g, ' ').trimEnd());
  return fits(text)
    ? say('batch.quote', { text: start })
    : say('batch.long-quote', { lines: lines.count, text: start });
}
