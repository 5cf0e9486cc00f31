// A widget's state in Node, from the sources, with no element round it.
import { register } from 'node:module';

const textsAsNothing = `export const load = (url, context, next) => /[.](css|py)$/.test(url)
  ? { format: 'module', source: 'export default ""', shortCircuit: true } : next(url, context)`;
register(`data:text/javascript,${encodeURIComponent(textsAsNothing)}`);

const { VIEWS } = await import('../../web/views/all.js');
const { tableOf } = await import('../../web/state/settings.js');
const { snapshotOf } = await import('../../web/state/snapshot.js');
const { Store } = await import('../../web/state/store.js');

const nothing = () => {};

/** A store that a host has given these properties. */
export function storeWith(properties = {}, { onAnswer = nothing, onDone = nothing } = {}) {
  const listeners = { redraw: nothing, onChange: nothing, onAnswer, onDone, onOpen: nothing };
  const store = new Store(tableOf(VIEWS), VIEWS, listeners);
  hostSets(store, properties);
  return store;
}

/** The host sets properties in one go, and the widget is drawn. */
export function hostSets(store, properties) {
  for (const [key, value] of Object.entries(properties)) store.give(key, value);
  store.settle();
}

export const read = (store, ...keys) => keys.map((key) => store.values.get(key));
export const snapshot = (store, views) => Object.fromEntries(snapshotOf(store, views));
