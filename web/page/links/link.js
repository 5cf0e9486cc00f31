// Keeps a page's widget and the URL's fragment the same.
import { excerpt } from '../../solver/phrase.js';
import { applyAttributes, elementClass, widgetWith } from '../base/attributes.js';
import { byId } from '../base/dom.js';
import { arrive, writeEntry } from './entries.js';
import { linkTo, readFragment, TOO_LONG } from './fragment.js';
import { hasTexts, isOfTexts, keepInTab, showTexts, withLongTexts } from './texts.js';

/** @import { DivisorGameElement } from '../../element/divisor-game.js' */
/** @import { Attributes } from '../base/attributes.js' */

/**
 * What a link to the page would hold now.
 * @param {DivisorGameElement} widget
 */
export function pageAttributes(widget) {
  const { theme } = document.documentElement.dataset;
  const hasCases = widget.shown.views.includes('batch');
  const used = [...widget.snapshot()].filter(([name]) => hasCases || !isOfTexts(name));
  return theme ? new Map(used).set('theme', theme) : new Map(used);
}

/**
 * @param {DivisorGameElement} widget
 * @param {object} options
 * @param {boolean} [options.ownsTab] Whether the page makes history entries, and stores the texts.
 * @param {boolean} [options.isAuthors] Whether a link counts as an author's attributes.
 */
export function followFragment(widget, { ownsTab = false, isAuthors = false }) {
  let view = '';
  /** @type {Event | undefined} The last one. Enter and Space on a button are clicks too. */
  let click;

  /** @param {boolean} [lost] Whether this tab had no room for a text. */
  const read = (lost = false) => {
    const isOpened = history.state === null;
    const { attributes, damaged } = readFragment(location.hash);
    const given = isOpened ? withLongTexts(attributes, widget) : attributes;
    // The reader's choice of First number will overwrite the author's in the address. The history
    // entry keeps the author's, which applies to each new text.
    const authors = arrive(isAuthors ? given.get('first-number') : '');
    const bringsTexts = hasTexts(given) || !hasTexts(widget.snapshot());
    if (isAuthors || (isOpened && bringsTexts)) showTexts(widget, given);
    widget.handOverFirstNumber(authors);

    /** @param {string} name */
    const applies = (name) =>
      !isOfTexts(name) || (name === 'format' && isOpened && given.has(name));
    applyAttributes(widget, isOpened ? given : withGameSince(given, widget), applies);
    view = widget.shown.view;
    document.documentElement.dataset.theme = `${given.get('theme') ?? ''}`;
    byId('notice').textContent = complaint(damaged, isOpened && given.has(TOO_LONG), lost);
    // After Back, the address must catch up with the widget, which may have computed a game since.
    if (!isOpened) writeEntry(linkTo(pageAttributes(widget)).href);
  };

  // After a reload, the address has the texts that the storage lacks.
  const reloaded = new Map(history.state === null ? [] : readFragment(location.hash).attributes);
  if (!ownsTab) applyAttributes(widget, reloaded, isOfTexts);
  read(ownsTab ? keepInTab(widget, reloaded) : reloaded.has(TOO_LONG));
  // An edit of the fragment fires this too, and sooner than hashchange: playback could write between.
  addEventListener('popstate', () => read());
  addEventListener('pageshow', ({ persisted }) => persisted && ownsTab && read());

  /** @param {Event} event */
  const noteClick = (event) => {
    click = event;
  };
  widget.addEventListener('click', noteClick, { capture: true });
  widget.addEventListener('divisor-game-change', () => {
    // Did a click on a move in Solve cause this? An older click has an empty path, so it does not
    // count.
    const byArrow = click?.composedPath().some((node) => Object(node).part?.contains('choice'));
    const isStep = widget.shown.view !== view || byArrow;
    writeEntry(linkTo(pageAttributes(widget)).href, ownsTab && isStep);
    view = widget.shown.view;
    byId('notice').textContent = '';
  });
}

/**
 * Going back to another view does not undo the moves that the reader has made in Play since.
 * @param {Attributes} attributes Of the entry.
 * @param {DivisorGameElement} widget
 */
function withGameSince(attributes, widget) {
  const now = widget.snapshot();
  const sameGame = now.get('n') === (attributes.get('n') ?? elementClass().settings.n.initial);
  const moves = sameGame && widgetWith(attributes).shown.view !== 'play' && now.get('moves');
  return typeof moves === 'string' ? new Map(attributes).set('moves', moves) : attributes;
}

/**
 * @param {string[]} damaged
 * @param {boolean} leftOut Whether a link that was just opened has left a text out.
 * @param {boolean} lost Whether this tab had no room for one.
 */
function complaint(damaged, leftOut, lost) {
  if (damaged.length > 0) {
    return `This link is damaged: “${excerpt(damaged.join('&'))}” could not be read. The rest is shown.`;
  }
  if (leftOut) return 'A text was too long for this link, and is left out. The rest is shown.';
  return lost
    ? 'A long text is missing here. If Restore does not offer it, paste or open it again.'
    : '';
}
