// The number that a move leaves rises from that move's place. choices.css has the animation.
import { ref } from 'lit/directives/ref.js';

/**
 * Goes on a picture's element. It measures before the last position is drawn over.
 * @param {bigint} n The position that is about to be drawn.
 * @param {string} origin A selector for the place, in the last position's picture, that n comes from.
 * @param {number} ms How long a turn plays.
 */
export const risingFrom = (n, origin, ms) =>
  ref((element) => {
    if (!element) return;
    const { dataset, style } = /** @type {HTMLElement} */ (element);
    if (dataset.shown === `${n}`) return;
    dataset.shown = `${n}`;
    style.setProperty('--_dg-turn', `${ms}ms`);
    const from = middleOf(element.querySelector(origin));
    const to = middleOf(element.querySelector('.root'));
    if (from && to) style.setProperty('--_dg-from', `${from.x - to.x}px ${from.y - to.y}px`);
  });

/**
 * Offsets, unlike rectangles, ignore a slide show's scale and a running animation.
 * @param {HTMLElement | null} box
 */
const middleOf = (box) =>
  box && { x: box.offsetLeft + box.offsetWidth / 2, y: box.offsetTop + box.offsetHeight / 2 };
