// Keeps a page's widget and the URL's fragment the same.
import { excerpt } from '../solver/phrase.js';
import { attributeTable, elementClass, widgetWith } from './attributes.js';
import { byId } from './dom.js';
import { Entries } from './entries.js';
import { readFragment, TOO_LONG } from './fragment.js';
import { Texts } from './texts.js';

/** @import { DivisorGameElement } from '../element/divisor-game.js' */
/** @import { Attributes } from './attributes.js' */
/** @import { Kept } from './texts.js' */

/**
 * What a link to the page would hold now.
 * @param {DivisorGameElement} widget
 */
export function pageAttributes(widget) {
  const { theme } = document.documentElement.dataset;
  return theme ? widget.snapshot().set('theme', theme) : widget.snapshot();
}

/**
 * @param {DivisorGameElement} widget
 * @param {object} options
 * @param {boolean} options.makesEntries Whether going to another view, or following an arrow to
 *   another N, makes a history entry.
 * @param {Kept} [options.stored] The texts that the tab had before this page was loaded.
 */
export function followFragment(widget, { makesEntries, stored }) {
  const entries = new Entries();
  const texts = new Texts(widget);
  let view = '';
  /** @type {Event | undefined} The last one. Enter and Space on a button are clicks too. */
  let click;

  /** @param {Kept} [kept] */
  const read = (kept) => {
    // Only a link that has just been opened has no state yet.
    const returning = history.state !== null;
    const { shown, textsId } = entries.arrive();
    const { attributes: given, damaged } = shown
      ? { attributes: shown, damaged: [] }
      : readFragment(location.hash);
    const { attributes, id } = texts.show(
      returning ? withGameSince(given, widget) : given,
      textsId,
      kept,
    );
    entries.note(attributes, id);
    view = widget.shown.view;
    document.documentElement.dataset.theme = `${attributes.get('theme') ?? ''}`;
    const byLink = !returning && given.has(TOO_LONG);
    byId('notice').textContent = complaint(damaged, attributes.has(TOO_LONG), byLink);
    // The widget may know more than the entry did, such as a game that it has computed since.
    if (returning) entries.replace(pageAttributes(widget));
  };

  const write = () => {
    const attributes = pageAttributes(widget);
    // An event has a path only while it is being dispatched.
    const byArrow = click
      ?.composedPath()
      .some((node) => node instanceof Element && node.part.contains('choice'));
    if (makesEntries && (widget.shown.view !== view || byArrow)) entries.push(attributes);
    else entries.replace(attributes);
    view = widget.shown.view;
    byId('notice').textContent = '';
  };

  read(stored);
  // An edit of the fragment fires this too, and sooner than hashchange: playback could write between.
  addEventListener('popstate', () => read());
  widget.addEventListener(
    'click',
    (event) => {
      click = event;
    },
    { capture: true },
  );
  widget.addEventListener('divisor-game-change', write);
  return texts;
}

/**
 * Going back to one view does not undo the moves that the reader has made in another since.
 * @param {Attributes} attributes Of the entry.
 * @param {DivisorGameElement} widget
 */
function withGameSince(attributes, widget) {
  const now = widget.snapshot();
  const own = widget.snapshot([widgetWith(attributes).shown.view]);
  const sameGame = now.get('n') === (attributes.get('n') ?? elementClass().settings.n.initial);
  const merged = new Map(attributes);
  for (const { attribute, work, scope } of attributeTable()) {
    const value = now.get(attribute);
    const isOthers = work && scope && sameGame && !own.has(attribute);
    if (isOthers && value !== undefined) merged.set(attribute, value);
  }
  return merged;
}

/**
 * @param {string[]} damaged
 * @param {boolean} tooLong
 * @param {boolean} byLink Whether a link that was just opened left the text out, and not this tab.
 */
function complaint(damaged, tooLong, byLink) {
  if (damaged.length > 0) {
    return `This link is damaged: “${excerpt(damaged.join('&'))}” could not be read. The rest is shown.`;
  }
  if (!tooLong) return '';
  return byLink
    ? 'A text was too long for this link, and is left out. The rest is shown.'
    : 'A long text is missing here. If Restore does not offer it, paste or open it again.';
}
