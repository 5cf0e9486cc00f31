// The Embed dialog: three ways to take a figure, and a preview made from the attributes that go out.
import { applyAttributes, elementClass, widgetWith, withoutLongTexts } from '../base/attributes.js';
import { byId, copy } from '../base/dom.js';
import { figureOf, revised } from './figure.js';
import { offerFrame } from './frame.js';
import { offerImage } from './image.js';
import { listPieces, offerPiecesOf, tickedPieces } from './pieces.js';
import { MOST_CHARACTERS, offerScript } from './script.js';
import { onStage } from './still.js';

/** @import { DivisorGameElement } from '../../element/divisor-game.js' */
/** @import { Attributes } from '../base/attributes.js' */

/**
 * What goes out.
 * @typedef {object} Figure
 * @property {Attributes} attributes
 * @property {string[]} leftOut The texts that were too long to preview.
 * @property {string} theme `light` or `dark`.
 * @property {DivisorGameElement} preview
 * @property {AbortSignal} outdated Aborts when another figure takes its place.
 */

/** @type {Record<string, (figure: Figure) => unknown>} Each fills its part of the dialog. */
const WAYS = { script: offerScript, frame: offerFrame, image: offerImage };

const dialog = byId('embed-dialog', HTMLDialogElement);
const keepTabs = byId('keep-tabs', HTMLInputElement);
let latest = new AbortController();

/** @param {string} name Of a group of radio buttons. */
const chosen = (name) => `${dialog.querySelector(`[name=${name}]:checked`)?.getAttribute('value')}`;

/**
 * @param {Attributes} draft
 * @param {string[]} tabs The views of the widget that the dialog was opened on.
 * @returns {import('./figure.js').Choices}
 */
function choicesFor(draft, tabs) {
  const way = chosen('way');
  const views = keepTabs.checked && way !== 'image' ? tabs : [`${draft.get('view')}`];
  return { way, views, pieces: tickedPieces(views) };
}

/** @param {DivisorGameElement} source */
export function openEmbedDialog(source) {
  const { kept, leftOut } = withoutLongTexts(source.snapshot(), MOST_CHARACTERS);
  // A preview that played by itself would change the figure under the author's eyes.
  const autoplay = kept.delete('autoplay');
  const { view, views: tabs } = source.shown;
  let draft = kept.set('view', view);
  const preview = widgetWith(draft);
  preview.speed = source.speed;

  /** @param {boolean} resetsPreview Otherwise it keeps what the author is trying there. */
  const update = (resetsPreview) => {
    const choices = choicesFor(draft, tabs);
    const { attributes, heldBack } = figureOf(draft, choices);
    if (resetsPreview) applyAttributes(preview, attributes);
    offerPiecesOf(choices.views, preview.shown.view);
    byId('goes-fresh').hidden = heldBack.length === 0;
    const used = source.snapshot(choices.views);
    const lost = leftOut.filter((name) => used.has(name) && !attributes.get(name));
    if (autoplay && choices.views.includes('trace')) attributes.set('autoplay', true);
    offer(attributes, preview, lost);
  };

  preview.addEventListener('divisor-game-change', () => {
    const choices = choicesFor(draft, tabs);
    const before = draft;
    draft = revised(before, choices, preview);
    const holdsLess =
      figureOf(draft, choices).heldBack.length < figureOf(before, choices).heldBack.length;
    update(holdsLess || draft.get('view') !== before.get('view'));
  });
  const onChoice = () => {
    // An image is of the game on screen, with whatever the author has tried.
    if (chosen('way') === 'image') draft = new Map([...draft, ...preview.snapshot()]);
    update(true);
  };
  listPieces(source, onChoice, () => {
    keepTabs.checked = false;
    // Without its buttons, an empty table or tree would stay empty.
    const isEmpty =
      preview.shown.view === 'table' && preview.fill !== 'reader' && !draft.has('step');
    if (isEmpty) draft.set('step', `${preview.game.steps}`);
    onChoice();
  });
  keepTabs.checked = false;
  keepTabs.onchange = onChoice;
  byId('ways').onchange = onChoice;
  byId('themes').onchange = () => update(false);
  byId('tabs-choice').hidden = tabs.length === 1;
  const isDark = getComputedStyle(document.documentElement).colorScheme === 'dark';
  byId(isDark ? 'dark' : 'light', HTMLInputElement).checked = true;
  byId('embed-preview').replaceChildren(preview);
  dialog.showModal();
  update(true);
}

/** @param {Attributes} attributes @param {DivisorGameElement} preview @param {string[]} leftOut */
async function offer(attributes, preview, leftOut) {
  latest.abort();
  latest = new AbortController();
  const outdated = latest.signal;
  const way = chosen('way');
  const theme = chosen('theme');
  for (const part of dialog.querySelectorAll('[data-way]')) {
    part.toggleAttribute('hidden', !part.getAttribute('data-way')?.includes(way));
  }
  for (const status of dialog.querySelectorAll('[role=status]')) status.textContent = '';
  // A script's widget takes the colours of the page that it is in.
  byId('embed-preview').dataset.theme = way === 'script' ? '' : theme;
  WAYS[way]({ attributes, leftOut, theme, preview, outdated });

  await preview.updateComplete;
  const refusal = whyBroken(preview) || (await whyEmpty(attributes));
  if (outdated.aborted) return;
  byId('embed-refusal').textContent = refusal;
  byId('embed-result').hidden = Boolean(refusal);
}

/** @param {DivisorGameElement} preview */
function whyBroken({ shadowRoot, game, shown }) {
  if (!shadowRoot?.getElementById('panel')) return 'The game does not run in this browser.';
  const lacksN = !game.n && elementClass().pieces[shown.view].includes('input');
  return lacksN ? 'N cannot be read. Correct it first.' : '';
}

/**
 * Says which view, if any, has nothing to draw with these pieces.
 * @param {Attributes} attributes
 */
function whyEmpty(attributes) {
  if (!attributes.has('show')) return '';
  return onStage(attributes, {}, async (widget) => {
    const { views } = widget.shown;
    for (const view of views) {
      await Object.assign(widget, { view }).updateComplete;
      if (widget.shadowRoot?.getElementById('panel')?.offsetHeight) continue;
      const tab = Reflect.get(elementClass().labels, `view.${view}`);
      return `${views.length > 1 ? `The ${tab} tab` : 'The figure'} would be empty. Tick another piece.`;
    }
    return '';
  });
}

for (const id of ['snippet', 'frame', 'markdown']) {
  byId(`copy-${id}`).onclick = () => copy(byId(id).textContent, byId(`${id}-status`), byId(id));
}
