// The moves of a game: as sentences, and as a list.
import { html, nothing } from 'lit';
import { analyzePart, chooseMove, winner } from '../../solver/position.js';
import { moveText } from './moves.js';

/** @import { Step } from '../../solver/trace.js' */
/** @import { Say } from '../voice.js' */

/**
 * @param {Say} say
 * @param {Step} step
 * @param {string} player
 */
export function stepSentence(say, { from, subtract, to, quality }, player) {
  const values = { player, from, subtract, to };
  if (winner(from) === 2) return say('step.from-odd', values);
  return say(quality === 'blunder' ? 'step.to-even' : 'step.to-odd', values);
}

/**
 * How a move fell short, and which would not have.
 * @param {Say} say
 * @param {Step} step
 */
export function stepGrade(say, { from, quality }) {
  if (quality === 'blunder') {
    return html`<strong class="blunder">${say('step.blunder', { best: chooseMove(from) })}</strong>`;
  }
  if (quality !== 'inferior') return '';
  const [{ subtract: best, wins, length }] = analyzePart(from, 0, 1).moves;
  // A computed perfect game grades moves above the table, but its own table is gone.
  return length === null ? '' : say(wins ? 'step.slower' : 'step.shorter', { best });
}

/**
 * The moves around the last one played.
 * @param {Say} say
 * @param {Step[]} steps
 * @param {object} options
 * @param {number} options.played
 * @param {Step['quality'][] | null} options.named The grades to spell out; `null` keeps all secret.
 * @param {(step: number) => void} [options.goTo]
 */
export function stepList(say, steps, { played, named, goTo }) {
  if (steps.length === 0) return '';
  const digits = String(steps[0].from).length;
  const size = digits > 10 ? 8 : digits > 4 || steps.length > 48 ? 12 : 48;
  const start = Math.floor(Math.max(played - 1, 0) / size) * size;

  const items = steps.slice(start, start + size).map((step, offset) => {
    const number = start + offset + 1;
    const grade = named?.includes(step.quality) ? say(`quality.${step.quality}`) : '';
    const content = html`<span class="quiet">${number}</span>
      <span class="mark p${step.player}"><span class="unseen">${say.player(step.player)}</span></span>
      <span>${moveText(say, step)} <em class=${grade && step.quality}>${grade}</em></span>`;
    return html`<li part="step" data-quality=${named ? step.quality : nothing}
      aria-current=${number === played ? 'step' : nothing}>${
        goTo
          ? html`<button tabindex="-1" @click=${() => goTo(number)}>${content}</button>`
          : html`<div>${content}</div>`
      }</li>`;
  });
  return html`<ol class="steps" aria-label=${say('step.list')} start=${start + 1}
    .style=${`--digits:${digits}`}>${items}</ol>
    ${steps.length > size ? html`<p class="quiet">${say('step.window', { first: start + 1, last: start + items.length, count: steps.length })}</p>` : ''}`;
}
