// A setting is what an author, a link or the reader can set. These are the ones that belong to no
// single view. The element, the links, the validation and the manifest follow the whole table.
import { count, flag, oneOf, position, someOf, twoNames } from './kinds.js';

/**
 * @typedef {object} Setting
 * @property {string} type As TypeScript writes it.
 * @property {string} about
 * @property {unknown} initial Its value while it is not set.
 * @property {(value: never, refuse: import('./kinds.js').Refuse) => unknown} read
 * @property {(text: string | null) => unknown} [converter] From the attribute.
 * @property {boolean} [flag] An attribute that is on by being there.
 * @property {boolean} [verbatim] It counts as set even when it is `''`, or equals the default.
 * @property {string} [belongsTo] Another setting. A new value for that ends the reader's choice of this one.
 * @property {'game' | 'view'} [scope] It holds only for one N, or only for one view of that N.
 */

/** @typedef {Record<string, Setting>} Settings */
/** @typedef {Record<string, Setting & { attribute: string | false }>} Table */
/** @template {Settings} S @typedef {{ -readonly [K in keyof S]: Parameters<S[K]['read']>[0] }} AsSet */
/** @template {Settings} S @typedef {{ readonly [K in keyof S]: ReturnType<S[K]['read']> }} Valid */
/** @typedef {ReturnType<typeof frameSettings> & typeof ONE_NUMBER & { step: typeof step }} Shared */

export const hideAnswer = { ...flag, about: 'Lets the reader guess first.' };

/** What every view of one N uses, if only for its field and the reader's guess. */
export const ONE_NUMBER = {
  n: { ...position, initial: '12', verbatim: true, about: 'The starting number.' },
  players: { ...twoNames, initial: '', about: 'Two names, with a comma between.' },
  hideAnswer,
};

export const step = {
  ...count,
  initial: 0,
  scope: /** @type {const} */ ('view'),
  about: 'How many moves are played, or cells filled.',
};

/**
 * @param {string[]} names Of the views.
 * @param {string[]} pieces
 * @param {import('./kinds.js').Meaning} viewOf
 */
const frameSettings = (names, pieces, viewOf) => ({
  views: {
    ...someOf(names, viewOf),
    initial: names.join(' '),
    about: 'Which views to offer, in order.',
  },
  show: { ...someOf(pieces), initial: '', about: 'The only pieces of a view to draw.' },
  view: {
    ...oneOf(names, viewOf),
    initial: null,
    about: 'The view that is shown; by default the first.',
  },
  labels: {
    type: 'Record<string, string | ((values: object) => string)> | null',
    /** @param {Partial<Record<string, import('../solver/phrase.js').Label>> | null} labels */
    read: (labels) => labels,
    initial: null,
    about: 'Replaces any text that the widget shows.',
  },
});

/**
 * Every setting, with the name of its attribute.
 * @param {import('./view-state.js').Views} views
 * @returns {Table}
 */
export function tableOf(views) {
  const all = Object.values(views);
  const names = Object.keys(views);
  /** A view also goes by the English word on its tab, in any letter case. @param {string} word */
  const viewOf = (word) =>
    names.find((name) =>
      [name, views[name].labels[`view.${name}`].toLowerCase()].includes(String(word).toLowerCase()),
    ) ?? word;
  const frame = frameSettings(names, [...new Set(all.flatMap((view) => view.pieces))], viewOf);
  const rows = Object.assign({ n: ONE_NUMBER.n }, frame, ...all.map((view) => view.settings));
  return Object.fromEntries(
    Object.entries(rows).map(([key, row]) => {
      const attribute = key !== 'labels' && key.replace(/[A-Z]/g, '-$&').toLowerCase();
      return [key, { ...row, attribute }];
    }),
  );
}
