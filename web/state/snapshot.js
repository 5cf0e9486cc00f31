import { choose } from '../solver/error.js';
import { asText } from './kinds.js';

/**
 * The attributes that give a new widget what this one shows. A flag is `true`.
 * @param {import('./store.js').Store} store
 * @param {readonly string[]} [only] Keeps only these views, and what they use.
 */
export function snapshotOf({ values, views, states }, only) {
  const kept = only?.map((name) => choose('views', name, Object.keys(views))) ?? values.views;
  /** @type {Record<string, unknown>} */
  const all = Object.fromEntries(values.keys.map((key) => [key, values.raw(key)]));
  // Should the example ever change, a link must still open on the same N.
  all.n = values.get('n');
  Object.assign(all, ...kept.map((name) => states[name].snapshot()));

  if (only) {
    for (const key of values.keys) {
      // A setting of the view on screen, such as its step, means nothing to another view.
      const users = kept.filter(
        (name) => values.table[key].scope !== 'view' || name === values.view,
      );
      if (!users.some((name) => key in views[name].settings)) all[key] = null;
    }
    all.views = only.join(' ');
    all.view = only.indexOf(values.view) > 0 ? values.view : null;
    if (only.some((name) => views[name].pieces.length > 0)) all.show = values.raw('show');
  }

  /** @type {Map<string, string | true>} */
  const attributes = new Map();
  for (const [key, { attribute, initial, flag, verbatim }] of Object.entries(values.table)) {
    const value = /** @type {string | null} */ (all[key]);
    // A widget with `show` has tabs only if `views` is set, so even its default must be written out.
    const needed = verbatim || (key === 'views' && (only || all.show));
    if (attribute && value !== null && (needed || value !== initial)) {
      attributes.set(attribute, flag || asText(value));
    }
  }
  return attributes;
}
