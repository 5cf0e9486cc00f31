// Run, pause, step and scrub, for the trace and the table alike.
import { live } from 'lit/directives/live.js';
import { SPEEDS } from '../../state/playback.js';
import { arrowButton, icon, select } from './fields.js';
import { html } from './html.js';

/** @import { Store } from '../../state/store.js' */
/** @import { Say } from '../voice.js' */

/** @param {Store} store @param {Say} say */
export function controls(store, say) {
  if (!store.shows('controls')) return '';
  const { playback, step, lastStep } = store;
  const start = step > 0 && step === lastStep ? 'again' : 'play';
  const action = playback.playing ? 'pause' : start;
  /** @param {{ target: HTMLInputElement }} event */
  const scrub = ({ target }) => playback.goTo(target.valueAsNumber);
  const last = say.number(lastStep);
  return html`<div part="controls" class="controls" dir="ltr">
    <button part="play-pause" class="primary inline middle rigid" data-repeat ?disabled=${lastStep === 0}
      @click=${() => playback.toggle()}>${icon(action)}<span>${say(`controls.${action}`)}</span></button>
    ${arrowButton('previous', say('controls.previous'), step > 0, () => playback.goTo(store.step - 1), 'previous')}
    ${arrowButton('next', say('controls.next'), step < lastStep, () => playback.goTo(store.step + 1), 'next')}
    <input type="range" aria-label=${say('controls.step')} max=${lastStep}
      .value=${live(`${step}`)} ?disabled=${lastStep === 0} @input=${scrub}>
    <span class="counter rigid quiet roomy" data-longest="${last} / ${last}">
      <span>${`${say.number(step)} / ${last}`}</span></span>
  </div>`;
}

/** @param {Store} store @param {Say} say */
export function speedField({ playback }, say) {
  /** @param {number} speed */
  const setSpeed = (speed) => playback.setSpeed(speed);
  return select(say('controls.speed'), SPEEDS, playback.speed, (speed) => `${speed}×`, setSpeed);
}

/**
 * The controls' keys. Fields keep their own, and a button that Tab reaches keeps the space bar.
 * @param {Store} store
 * @param {KeyboardEvent} event
 */
export function playbackKeys(store, event) {
  const { playback, step, lastStep } = store;
  const target = /** @type {HTMLElement} */ (event.target);
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  if (!playback.possible || !store.shows('controls') || modified || event.defaultPrevented) return;
  if (target.matches('select, input:not([type=range])')) return;
  const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: lastStep }[event.key];
  const pressable = target.matches('button, summary') && target.tabIndex === 0;
  if (to !== undefined) playback.goTo(to);
  else if (event.key === ' ' && !pressable) playback.toggle();
  else return;
  event.preventDefault();
}
