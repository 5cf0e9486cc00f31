// The element's settings as attributes, which is how links and snippets hold them.

/** @import { DivisorGameElement } from '../../element/divisor-game.js' */

/** @typedef {Map<string, string | true>} Attributes With `true` for a flag. */

/** The pages use the class that divisor-game.js defines, and hold no second copy of it. */
export const elementClass = () =>
  /** @type {typeof DivisorGameElement} */ (customElements.get('divisor-game'));

/** The settings that have an attribute. */
export function attributeTable() {
  return Object.entries(elementClass().settings).flatMap(([property, setting]) =>
    setting.attribute ? [{ ...setting, property, attribute: setting.attribute }] : [],
  );
}

/**
 * Makes a widget show what a new one with these attributes would.
 * @param {DivisorGameElement} widget
 * @param {Attributes} attributes
 * @param {(attribute: string) => boolean} [applies] Leaves the other settings as they are.
 */
export function applyAttributes(widget, attributes, applies = () => true) {
  widget.pause();
  for (const { property, attribute, converter } of attributeTable()) {
    const value = attributes.get(attribute);
    if (applies(attribute))
      Reflect.set(widget, property, value && converter ? converter(`${value}`) : value);
  }
}

/** @param {Attributes} attributes */
export function widgetWith(attributes) {
  const widget = new (elementClass())();
  applyAttributes(widget, attributes);
  return widget;
}

/**
 * @param {Attributes} attributes
 * @param {number} most How many characters a value may have.
 * @returns {{ kept: Attributes, leftOut: string[] }}
 */
export function withoutLongTexts(attributes, most) {
  const leftOut = [...attributes.keys()].filter((name) => `${attributes.get(name)}`.length > most);
  const kept = new Map(attributes);
  for (const name of leftOut) kept.delete(name);
  // With no `batch` at all, the widget would show its example in place of the text.
  for (const { attribute, verbatim, initial } of attributeTable()) {
    if (verbatim && initial && leftOut.includes(attribute)) kept.set(attribute, '');
  }
  return { kept, leftOut };
}

/**
 * Whether a widget sets its reader a task: to guess, to fill the table, or to play from a fixed N.
 * @param {import('../../element/divisor-game.js').DivisorGameElement} widget
 */
export function isExercise({ hideAnswer, fill, show, shown }, view = shown.view) {
  const isFixedGame = view === 'play' && show?.includes('controls') && !show.includes('input');
  return Boolean(hideAnswer || fill === 'reader' || isFixedGame);
}
