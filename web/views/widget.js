// The frame around the views: tabs, the field for N, and the slots that a view draws into.
import { nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { playbackKeys } from './templates/controls.js';
import { refusalMessage } from './templates/fields.js';
import { guessOutcome, guessPrompt } from './templates/guess.js';
import { html } from './templates/html.js';
import { positionField } from './templates/position-field.js';

/** @import { Store } from '../state/store.js' */
/** @import { Layout, View } from './all.js' */
/** @import { LabelKey, Say } from './voice.js' */

/** Browsers count slower clicks as one series too, but a reader means each of those. */
const DOUBLE_CLICK_MS = 300;

/**
 * The first click of a double click changes what is under the pointer, so the second is dropped.
 * A button that stays where it is, and is meant to be pressed again, has `data-repeat`.
 */
const firstClickOnly = {
  capture: true,
  acceptedAt: 0,
  /** @param {MouseEvent & { target: Element }} event */
  handleEvent(event) {
    const pressed = event.target.closest('button');
    if (!pressed || 'repeat' in pressed.dataset) return;
    const isSecond = event.detail > 1 && event.timeStamp - this.acceptedAt < DOUBLE_CLICK_MS;
    if (isSecond) event.stopPropagation();
    else this.acceptedAt = event.timeStamp;
  },
};

/** @param {Say} say @param {string} view */
const titleOf = (say, view) => say(/** @type {LabelKey} */ (`view.${view}`));

/**
 * The live regions are always there, since one that is created with its text is not announced.
 * @param {Store} store
 * @param {Say} say
 */
export function widget(store, say) {
  const { views, view } = store.values;
  const tabbed = views.length > 1;
  const layout = layoutOf(store, say);
  const { head, picture, caption, history, controls, rest, more, moreTitle } = layout;
  const preface = /** @type {View} */ (store.view).preface?.(store.state, say);
  // The fold is there even while it is empty, so that it stays open as another N is typed.
  const fold = html`<details class="more" ?hidden=${!more}>
    <summary class="quiet">${moreTitle ?? say('game.more')}</summary><div class="stack">${more}</div>
  </details>`;
  /** @param {KeyboardEvent} event */
  const onKey = (event) => playbackKeys(store, event);
  return html`<div class="widget stack" dir=${say.direction} lang=${say.language ?? nothing}
    @click=${firstClickOnly}>
    <div id="ruler"></div>
    ${store.values.errors.map((error, index) => refusalMessage(say, error, `option-${index}`))}
    ${tabbed ? tabs(store, say) : ''}
    <div id="panel" class="stack" tabindex="-1" role=${tabbed ? 'tabpanel' : 'group'}
      aria-label=${titleOf(say, view)} @keydown=${onKey}>
      <div class="row top">
        ${store.shows('input') ? positionField(store, say) : ''}
        <div id="head" class="slot" aria-live="polite">${preface}${head}</div>
      </div>
      <div id="picture" class="slot">${picture}</div>
      <div id="caption" class="slot" aria-live="polite" aria-atomic=${!layout.captionGrows}>${caption}</div>
      <div id="history" class="slot">${history}</div>
      <div id="controls" class="slot screen">${controls}</div>
      ${rest}
      ${store.options.show ? more : keyed(view, fold)}
    </div>
  </div>`;
}

/** @param {Say} say @param {import('../solver/support.js').Obstacle} obstacle */
export function obstacleNote(say, obstacle) {
  return html`<div class="widget stack" dir=${say.direction}>
    <p part="error" role="alert">${say(`wasm.${obstacle}`)}</p><slot></slot>
  </div>`;
}

/** @param {Store} store @param {Say} say @returns {Layout} */
function layoutOf(store, say) {
  const view = /** @type {View} */ (store.view);
  if (!view.settings.n) return view.draw(store.state, say, 1n);
  const { value: n, error } = store.values.position;
  if (error) return { head: refusalMessage(say, error) };
  if (store.concealed && !store.state.isSafe) return guessPrompt(store, say, n);
  const layout = view.draw(store.state, say, n);
  return { ...layout, head: [guessOutcome(store, say, n), layout.head] };
}

/** @param {Store} store @param {Say} say */
function tabs(store, say) {
  const { views, view: shown } = store.values;
  /** @param {KeyboardEvent & { currentTarget: Element }} event */
  const onKey = (event) => {
    const at = views.indexOf(shown);
    const right = say.direction === 'rtl' ? -1 : 1;
    const to = { ArrowLeft: at - right, ArrowRight: at + right, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const tab = event.currentTarget.querySelectorAll('button')[(to + views.length) % views.length];
    tab.focus();
    tab.click();
  };
  return html`<div id="top" class="screen" role="tablist" aria-label=${say('views')} @keydown=${onKey}>
    ${views.map(
      (view) => html`<button role="tab" part="tab" data-view=${view} aria-controls="panel"
        aria-selected=${view === shown} tabindex=${view === shown ? 0 : -1}
        @click=${() => view === shown || store.change({ view })}>${titleOf(say, view)}</button>`,
    )}
  </div>`;
}
