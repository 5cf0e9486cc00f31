import css from './play.css';

/**
 * The reader plays, against the solver or a friend.
 * @csspart move - One per legal move, with `data-subtract`.
 * @csspart move-input - The field for a move, where there are too many for buttons.
 * @csspart undo - Goes back to the reader's last turn.
 */
export { draw } from './draw.js';
export { labels } from './labels.js';
export { PlayState as State, settings } from './state.js';

export const tab = 4;
export const pieces =
  'input verdict lanes caption controls hint blocks chart steps grades options'.split(' ');
export const lesser = ['blocks', 'chart', 'steps'];
export const subject = ['opponent', 'opening', 'moves'];
export const styles = /** @type {string} */ (css);
