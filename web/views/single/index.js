import css from './single.css';

/** One N: who wins, by which moves, and why. */
export { draw } from './draw.js';
export { labels } from './labels.js';
export { SingleState as State, settings } from './state.js';

export const tab = 1;
export const pieces = ['input', 'verdict', 'choices', 'caption', 'facts'];
export const lesser = ['facts'];
export const styles = /** @type {string} */ (css);
