// Keeps a page's widget and the URL's fragment the same.
import { excerpt } from '../solver/phrase.js';
import { applyAttributes, attributeTable, elementClass, widgetWith } from './attributes.js';
import { byId } from './dom.js';
import { Entries } from './entries.js';
import { linkTo, readFragment, TOO_LONG } from './fragment.js';
import { keepInTab, storedTexts } from './tab-storage.js';
import { hasTexts, isOfTexts, showTexts } from './texts.js';

/** @import { DivisorGameElement } from '../element/divisor-game.js' */
/** @import { Attributes } from './attributes.js' */

/**
 * What a link to the page would hold now.
 * @param {DivisorGameElement} widget
 */
export function pageAttributes(widget) {
  const { theme } = document.documentElement.dataset;
  const hasCases = widget.shown.views.includes('batch');
  const attributes = new Map(
    [...widget.snapshot()].filter(([name]) => hasCases || !isOfTexts(name)),
  );
  return theme ? attributes.set('theme', theme) : attributes;
}

/**
 * @param {DivisorGameElement} widget
 * @param {object} options
 * @param {boolean} [options.ownsTab] Whether the page makes history entries, and stores the texts.
 * @param {boolean} [options.isAuthors] Whether a link counts as an author's attributes.
 */
export function followFragment(widget, { ownsTab = false, isAuthors = false }) {
  const entries = new Entries();
  let view = '';
  /** @type {Event | undefined} The last one. Enter and Space on a button are clicks too. */
  let click;

  /** @param {ReturnType<typeof storedTexts>} [stored] The texts that an earlier page has left. */
  const read = (stored) => {
    const isOpened = history.state === null;
    const { attributes: given, damaged } = readFragment(location.hash);
    // The address comes to hold the reader's First number, so the entry remembers the author's.
    const authors = entries.arrive(isAuthors ? given.get('first-number') : '');
    // After a reload, the address has the texts that the storage had no room for.
    const texts = new Map(
      stored && [...(isOpened || stored.isWhole ? [] : given), ...stored.attributes],
    );
    if (stored) {
      applyAttributes(widget, texts, isOfTexts);
      widget.restorable = stored.restorable;
    }
    if (isAuthors || (isOpened && (hasTexts(given) || !hasTexts(widget.snapshot()))))
      showTexts(widget, given);
    else if (isOpened && given.has('format')) widget.format = `${given.get('format')}`;
    widget.handOverFirstNumber(authors);

    applyAttributes(
      widget,
      isOpened ? given : withGameSince(given, widget),
      (name) => !isOfTexts(name),
    );
    view = widget.shown.view;
    document.documentElement.dataset.theme = `${given.get('theme') ?? ''}`;
    byId('notice').textContent = complaint(
      damaged,
      isOpened && given.has(TOO_LONG),
      texts.has(TOO_LONG),
    );
    // The widget may know more than the entry did, such as a game that it has computed since.
    if (!isOpened) entries.write(linkTo(pageAttributes(widget)).href);
  };

  const write = () => {
    // An event has a path only while it is being dispatched.
    const byArrow = click
      ?.composedPath()
      .some((node) => node instanceof Element && node.part.contains('choice'));
    entries.write(
      linkTo(pageAttributes(widget)).href,
      ownsTab && (widget.shown.view !== view || byArrow),
    );
    view = widget.shown.view;
    byId('notice').textContent = '';
  };

  read(ownsTab ? storedTexts() : { attributes: new Map(), restorable: {}, isWhole: false });
  if (ownsTab) {
    keepInTab(widget);
    // The browser had frozen this page, and a later one in the tab may have changed the texts.
    addEventListener('pageshow', ({ persisted }) => {
      const stored = persisted ? storedTexts() : undefined;
      if (stored?.isWhole) read(stored);
    });
  }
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
  for (const { attribute, work } of attributeTable()) {
    const value = now.get(attribute);
    const isOthers = work && sameGame && !own.has(attribute);
    if (isOthers && value !== undefined) merged.set(attribute, value);
  }
  return merged;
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
