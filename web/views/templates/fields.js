// Small controls and messages that every view uses.
import { nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { html } from './html.js';

/** @import { Say } from '../voice.js' */

const ICONS = {
  previous: 'M10 3 5 8l5 5',
  next: 'm6 3 5 5-5 5',
  down: 'm3 6 5 5 5-5',
  up: 'm3 10 5-5 5 5',
  again: 'M3.5 9a4.7 4.7 0 1 0 1.2-4.2L3 6.5M3 3v3.5h3.5',
  play: 'M5 3v10l8-5z',
  pause: 'M5.5 3v10m5-10v10',
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onClick
 * @param {string} [style] A class.
 */
export function button(label, onClick, style = '') {
  return html`<button class=${style} @click=${onClick}>${label}</button>`;
}

/**
 * @param {keyof typeof ICONS} direction
 * @param {string} label
 * @param {boolean} enabled
 * @param {() => void} onClick
 * @param {string} [part]
 */
export function arrowButton(direction, label, enabled, onClick, part = '') {
  return html`<button class="square" part=${part || nothing} data-repeat aria-label=${label} title=${label}
    ?disabled=${!enabled} @click=${onClick}>${icon(direction)}</button>`;
}

/**
 * @template {string | number} T
 * @param {string} label
 * @param {readonly T[]} choices
 * @param {T} chosen
 * @param {(choice: T) => string} nameOf
 * @param {(choice: T) => void} onChoose
 */
export function select(label, choices, chosen, nameOf, onChoose) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onChange = ({ target }) => onChoose(choices[target.selectedIndex]);
  return html`<label class="select"><span class="rigid">${label}</span> <select @change=${onChange}>
    ${choices.map(
      (choice) =>
        html`<option value=${choice} .selected=${live(choice === chosen)}>${nameOf(choice)}</option>`,
    )}
  </select></label>`;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {() => void} onToggle
 */
export function checkbox(label, checked, onToggle) {
  return html`<label class="select screen">
    <input type="checkbox" .checked=${live(checked)} @change=${onToggle}>${label}
  </label>`;
}

/**
 * A one-line field turns pasted line ends into spaces, and "12 345" is one number.
 * @param {InputEvent & { target: HTMLInputElement }} event
 */
export function keepLinesApart(event) {
  const text = event.target.selectionStart ? event.data?.trimEnd() : event.data?.trim();
  const lines = text?.split(/[\r\n]+/) ?? [];
  if (lines.length < 2) return;
  event.preventDefault();
  // Unlike setting the value, this can be undone.
  event.target.ownerDocument.execCommand('insertText', false, lines.join('; '));
}

/**
 * @param {Say} say
 * @param {import('../../solver/error.js').DivisorGameError | undefined} error
 * @param {string} [id]
 */
export function refusalMessage(say, error, id = 'refusal') {
  return (
    error &&
    html`<p part="error" role="alert" id=${id} data-code=${error.code}>${say.remark(error)}</p>`
  );
}

/**
 * @param {1 | 2} winner
 * @param {string} text
 */
export function verdict(winner, text) {
  return html`<strong part="verdict" class="mark p${winner}" data-winner=${winner}>${text}</strong>`;
}

/**
 * A text with the first occurrence of some words in bold.
 * @param {string} text
 * @param {string} words
 * @param {string} [style] A class for them.
 */
export function stressing(text, words, style = '') {
  const at = words ? text.indexOf(words) : -1;
  if (at < 0) return text;
  return html`${text.slice(0, at)}<strong class=${style}>${words}</strong>${text.slice(at + words.length)}`;
}

/** @param {string[]} texts */
export function longest(...texts) {
  return texts.reduce((most, text) => (text.length > most.length ? text : most));
}

/**
 * A sentence that changes as a game goes on. It keeps room for its longest, so nothing jumps.
 * @param {unknown} content
 * @param {string} room
 */
export function caption(content, room) {
  return html`<p part="caption" class="roomy centred" data-longest=${room}><span>${content}</span></p>`;
}

/** @param {string} text What is under way. @param {number} [fraction] */
export function progress(text, fraction) {
  return html`<p class="row quiet">
    <span>${text}</span> <progress aria-label=${text} value=${fraction ?? nothing}></progress>
  </p>`;
}

/**
 * Something that is folded away under a title. A figure has no folds: its author chose what to show.
 * @param {import('../../state/store.js').Store} store
 * @param {string} title
 * @param {unknown} content
 */
export function fold(store, title, content) {
  if (store.options.show) return content;
  return html`<details class="lesser"><summary class="quiet">${title}</summary>${content}</details>`;
}
