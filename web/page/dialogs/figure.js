// What the Embed dialog hands over, worked out from a draft and the author's choices.
//
// The draft is a snapshot of all that the author has made, in every view. A figure is a part of it.
import { isExercise, widgetWith } from '../base/attributes.js';

/** @import { Attributes } from '../base/attributes.js' */

/**
 * @typedef {object} Choices
 * @property {string} way `script`, `frame` or `image`.
 * @property {string[]} views Those that go out.
 * @property {string[]} pieces Those that are ticked.
 */

/** The attributes in which an answer to an exercise would go out. */
const WORK = ['moves', 'step'];
const OF_ONE_N = [...WORK, 'opening'];

/**
 * The attributes that go out, and the names of those that are held back, so that an exercise goes
 * out unplayed. An image keeps them all.
 * @param {Attributes} draft
 * @param {Choices} choices
 */
export function figureOf(draft, { way, views, pieces }) {
  const whole = widgetWith(
    new Map(draft).set('views', views.join(' ')).set('show', pieces.join(' ')),
  );
  /** @type {string[]} */
  let heldBack = [];
  if (way !== 'image' && views.some((view) => isExercise(whole, view))) {
    heldBack = isExercise(whole) ? WORK : ['moves'];
  }
  const kept = [...whole.snapshot(views)].filter(([name]) => !heldBack.includes(name));
  return { attributes: new Map(kept), heldBack };
}

/**
 * The draft after the author has changed something in the preview.
 * @param {Attributes} draft
 * @param {Choices} choices Those that the preview was made with.
 * @param {import('../../element/divisor-game.js').DivisorGameElement} preview
 */
export function revised(draft, choices, preview) {
  const { attributes: before, heldBack } = figureOf(draft, choices);
  const { view, views } = preview.shown;
  const now = preview.snapshot(views);
  const next = new Map(draft);
  if (now.has('n') && now.get('n') !== draft.get('n')) {
    for (const name of OF_ONE_N) next.delete(name);
  }
  if (view !== draft.get('view')) next.delete('step');
  for (const name of [...before.keys(), ...now.keys()]) {
    if (heldBack.includes(name)) continue;
    const value = now.get(name);
    if (value === undefined) next.delete(name);
    else next.set(name, value);
  }
  return next.set('view', view);
}
