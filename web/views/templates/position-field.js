// The field for N, and the buttons that change it by one.
import { nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { parseNumber } from '../../solver/numbers.js';
import { attempt } from '../../state/attempt.js';
import { arrowButton, keepLinesApart } from './fields.js';
import { html } from './html.js';

/** The click that enters a field selects its text, as Tab does. The next one places the caret. */
const selectOnEntry = {
  entering: false,
  /** @param {MouseEvent & { currentTarget: HTMLLabelElement }} event */
  handleEvent({ type, currentTarget }) {
    const field = /** @type {HTMLInputElement} */ (currentTarget.control);
    if (type === 'mousedown') {
      this.entering = !field.matches(':focus');
      // A click on text that is still selected from last time would deselect it afterwards.
      if (this.entering) field.selectionStart = field.selectionEnd;
    } else if (this.entering && field.selectionStart === field.selectionEnd) field.select();
  },
};

/** @param {import('../../state/store.js').Store} store @param {import('../voice.js').Say} say */
export function positionField(store, say) {
  const { error } = store.values.position;
  const text = String(store.options.n);
  /** N plus `by`, unless that is out of range. @param {bigint} by */
  const stepped = (by) => attempt(() => parseNumber(store.n ? store.n + by : '')).value;
  /** @param {bigint} by */
  const step = (by) => stepped(by) && store.change({ n: String(stepped(by)) });
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const by = { ArrowUp: 1n, ArrowDown: -1n }[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!by || isModified || event.isComposing) return;
    event.preventDefault();
    step(by);
  };
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => store.change({ n: target.value });
  return html`<div class="position" @keydown=${onKey}>
    <label @mousedown=${selectOnEntry} @click=${selectOnEntry}><span class="rigid">${say('n')}</span>
      <input part="input" dir="ltr" autocomplete="off" autocapitalize="off" spellcheck="false"
        aria-label=${say('n.name')} aria-invalid=${Boolean(error)}
        aria-describedby=${error ? 'refusal' : nothing} .style=${`--_dg-characters:${text.length}`}
        .value=${live(text)} @input=${onInput} @beforeinput=${keepLinesApart}></label>
    ${arrowButton('down', say('n.down'), Boolean(stepped(-1n)), () => step(-1n), 'n-down')}
    ${arrowButton('up', say('n.up'), Boolean(stepped(1n)), () => step(1n), 'n-up')}
  </div>`;
}
