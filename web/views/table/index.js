import table from './table.css';
import tree from './tree.css';

/**
 * The textbook's table filling up, by itself or by the reader, and the proof that makes it needless.
 * @csspart cell - One per position of the table, with `data-n` and `data-wins`.
 * @csspart call - One per call in the tree, with `data-n` and `data-wins`.
 * @csspart rules - States the rules, unless they are those of the divisor game.
 * @csspart mark - Marks the next cell, with `data-wins`.
 */
export { draw, preface } from './draw.js';
export { labels } from './labels.js';
export { settings, TableState as State } from './state.js';

export const tab = 5;
export const pieces = ['input', 'grid', 'caption', 'controls', 'tree', 'proof', 'code', 'options'];
export const lesser = ['tree', 'proof', 'code'];
export const subject = ['fill', 'rules'];
export const styles = /** @type {string} */ (table + tree);
