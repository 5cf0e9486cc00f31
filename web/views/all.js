// The views put together with what they share: one table of views, of labels and of styles.
import blocks from './figures/blocks.css';
import chart from './figures/chart.css';
import choices from './figures/choices.css';
import lanes from './figures/lanes.css';
import position from './figures/position.css';
import * as listed from './index.js';
import { sharedLabels } from './labels.js';
import base from './styles/base.css';
import controls from './styles/controls.css';
import figures from './styles/figures.css';
import lists from './styles/lists.css';
import print from './styles/print.css';

/**
 * What a view draws, from the top down. `head` and `caption` are read out when they change.
 * `more` is folded away under `moreTitle`, unless the author has named the pieces.
 * With `captionGrows`, only what is added to the caption is read out.
 * @typedef {Partial<Record<Slot | 'moreTitle' | 'captionGrows', unknown>>} Layout
 * @typedef {'head' | 'picture' | 'caption' | 'history' | 'controls' | 'rest' | 'more'} Slot
 */

/**
 * @typedef {object} Drawing
 * @property {number} tab Its place among the tabs.
 * @property {string} [styles]
 * @property {(state: any, say: any) => unknown} [preface] Stands above it, and above a guess.
 * @property {(state: any, say: any, n: bigint) => Layout} draw A view that uses N gets a valid one.
 */
/** @typedef {import('../state/view-state.js').ViewFacts & Drawing} View */
/** @typedef {keyof typeof listed} ViewName */

/**
 * The members of a union of objects, merged into one type.
 * @template Union
 * @typedef {(Union extends unknown ? (own: Union) => void : never) extends (all: infer All) => void
 *   ? All : never} Merged
 */
/** @typedef {Merged<(typeof listed)[ViewName]['settings']>} ViewSettings */

/** @type {Record<string, View>} */
export const VIEWS = Object.fromEntries(
  Object.entries(listed).sort(([, a], [, b]) => a.tab - b.tab),
);

const views = Object.values(VIEWS);

/**
 * The element's `labels` replaces any of these.
 * @type {typeof sharedLabels & Merged<(typeof listed)[ViewName]['labels']>}
 */
export const labels = Object.assign({}, sharedLabels, ...views.map((view) => view.labels));

const shared = [base, controls, lists, figures, position, blocks, chart, choices, lanes];
export const styles = [...shared, ...views.map((view) => view.styles), print].join('');
