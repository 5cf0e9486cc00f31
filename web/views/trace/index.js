/** A game, move by move. */
export { draw } from './draw.js';
export { labels } from './labels.js';
export { settings, TraceState as State } from './state.js';

export const tab = 3;
export const pieces =
  'input verdict choices lanes caption controls blocks chart steps grades options'.split(' ');
export const lesser = ['blocks', 'chart', 'steps', 'grades', 'options'];
export const subject = ['strategy', 'opening'];
export const borrowed = ['choices'];
