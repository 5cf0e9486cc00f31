// Play, pause, step and scrub, for the trace and the table alike.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { SPEEDS } from '../../state/playback.js';
import { arrowButton, icon, select } from './fields.js';

/** @import { Store } from '../../state/store.js' */
/** @import { Say } from '../voice.js' */

/**
 * @param {Store} store
 * @param {Say} say
 */
export function controls(store, say) {
  const { playback, step, lastStep } = store;
  const action = playback.playing ? 'pause' : 'play';
  /** @param {{ target: HTMLInputElement }} event */
  const scrub = ({ target }) => playback.goTo(target.valueAsNumber);
  /** @param {number} speed */
  const setSpeed = (speed) => {
    playback.speed = speed;
    store.redraw();
  };
  return html`<div class="row controls">
    <button part="play-pause" class="primary" ?disabled=${lastStep === 0}
      @click=${() => playback.toggle()}>${icon(action)} ${say(`controls.${action}`)}</button>
    ${arrowButton('previous', say('controls.previous'), step > 0, () => playback.goTo(store.step - 1), 'previous')}
    ${arrowButton('next', say('controls.next'), step < lastStep, () => playback.goTo(store.step + 1), 'next')}
    ${select(say('controls.speed'), SPEEDS, playback.speed, (speed) => `${speed}×`, setSpeed)}
    <div class="scrubber">
      <input type="range" aria-label=${say('controls.step')} max=${lastStep}
        .value=${live(`${step}`)} ?disabled=${lastStep === 0} @input=${scrub}>
      <span class="quiet" dir="ltr">${say.number(step)} / ${say.number(lastStep)}</span>
    </div>
  </div>`;
}

/**
 * The controls' keys. Fields keep their own, and a button keeps the space bar.
 * @param {Store} store
 * @param {KeyboardEvent} event
 */
export function playbackKeys(store, event) {
  const { playback, step, lastStep } = store;
  const target = /** @type {Element} */ (event.target);
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  if (modified || event.defaultPrevented || target.matches('select, input:not([type=range])'))
    return;
  const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: lastStep }[event.key];
  if (to !== undefined) playback.goTo(to);
  else if (event.key === ' ' && !target.matches('button, summary')) playback.toggle();
  else return;
  event.preventDefault();
}
