// The reader's texts: the cases and the output, with the settings that say how to read them.
import { applyAttributes } from './attributes.js';
import { TOO_LONG } from './fragment.js';

/** @import { DivisorGameElement } from '../element/divisor-game.js' */
/** @import { Attributes } from './attributes.js' */

/** @param {string} name An attribute's. */
export const isOfTexts = (name) => ['batch', 'first-number', 'answers', 'format'].includes(name);

/** @param {Attributes} attributes */
export const hasTexts = (attributes) =>
  ['batch', 'answers', TOO_LONG].some((name) => attributes.has(name));

/** @param {DivisorGameElement} widget */
export const textsOf = (widget) => [...widget.snapshot()].filter(([name]) => isOfTexts(name));

/**
 * Shows the texts among some attributes. Those that were on screen go to Restore.
 * @param {DivisorGameElement} widget
 * @param {Attributes} attributes
 */
export function showTexts(widget, attributes) {
  const { batch, answers } = widget.restorable;
  const present = Object.fromEntries(textsOf(widget).map(([name, value]) => [name, `${value}`]));
  applyAttributes(widget, attributes, isOfTexts);
  widget.restorable = { batch: [present, ...batch], answers: [present, ...answers] };
}
