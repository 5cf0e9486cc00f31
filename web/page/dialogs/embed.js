// The Embed dialog: three ways to take a figure, and a preview made from the attributes that go out.
import {
  applyAttributes,
  elementClass,
  isExercise,
  widgetWith,
  withoutLongTexts,
} from '../base/attributes.js';
import { byId, copy } from '../base/dom.js';
import { offerFrame } from './frame.js';
import { offerImage } from './image.js';
import { pieceChooser } from './pieces.js';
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

/** The attributes in which an answer to an exercise would go out. */
const WORK = ['moves', 'step'];
const OF_ONE_N = [...WORK, 'opening'];

const dialog = byId('embed-dialog', HTMLDialogElement);
const keepTabs = byId('keep-tabs', HTMLInputElement);
let latest = new AbortController();

/** @param {string} name Of a group of radio buttons. */
const chosen = (name) => `${dialog.querySelector(`[name=${name}]:checked`)?.getAttribute('value')}`;

/** @param {DivisorGameElement} source */
export function openEmbedDialog(source) {
  /** All that the author has made, in every view. What goes out is a part of this. */
  const { kept: made, leftOut } = withoutLongTexts(source.snapshot(), MOST_CHARACTERS);
  // A preview that played by itself would change the figure under the author's eyes.
  const autoplay = made.delete('autoplay');
  const preview = widgetWith(made);
  const offerPieces = pieceChooser(made.get('show'), () => choose());
  const { views } = source.shown;
  /** @type {Attributes} */
  let attributes;
  /** @type {string[]} What is held back, so that an exercise goes out unplayed. An image keeps all. */
  let heldBack = [];

  const update = () => {
    const whole = widgetWith(made);
    const { views } = whole.shown;
    const hasTask = views.some((view) => isExercise(whole, view));
    heldBack = chosen('way') === 'image' || !hasTask ? [] : isExercise(whole) ? WORK : ['moves'];
    attributes = new Map([...whole.snapshot(views)].filter(([name]) => !heldBack.includes(name)));
  };
  const show = () => {
    const used = source.snapshot(preview.shown.views);
    const lost = leftOut.filter((name) => used.has(name) && !attributes.get(name));
    const plays = autoplay && preview.shown.views.includes('trace');
    byId('goes-fresh').hidden = heldBack.length === 0;
    offer(plays ? new Map(attributes).set('autoplay', true) : attributes, preview, lost);
  };
  const choose = () => {
    // An image is of the game on screen, with whatever the author has tried.
    if (chosen('way') === 'image') for (const each of preview.snapshot()) made.set(...each);
    const { view } = preview.shown;
    const offered = keepTabs.checked && chosen('way') !== 'image' ? views : [view];
    made.set('show', offerPieces(offered.flatMap((name) => elementClass().pieces[name])));
    made.set('views', offered.join(' ')).set('view', view);
    update();
    applyAttributes(preview, attributes);
    show();
  };
  const follow = () => {
    const now = preview.snapshot(preview.shown.views);
    const isOtherView = preview.shown.view !== made.get('view');
    if (now.has('n') && now.get('n') !== made.get('n'))
      for (const name of OF_ONE_N) made.delete(name);
    if (isOtherView) made.delete('step');
    for (const name of [...attributes.keys(), ...now.keys()]) {
      if (name === 'view' || heldBack.includes(name)) continue;
      const value = now.get(name);
      if (value === undefined) made.delete(name);
      else made.set(name, value);
    }
    const before = heldBack.length;
    update();
    if (isOtherView || heldBack.length < before) choose();
    else show();
  };

  preview.addEventListener('divisor-game-change', follow);
  keepTabs.checked = false;
  keepTabs.onchange = byId('ways').onchange = choose;
  byId('tabs-choice').hidden = views.length === 1;
  const isDark = getComputedStyle(document.documentElement).colorScheme === 'dark';
  byId(isDark ? 'dark' : 'light', HTMLInputElement).checked = true;
  byId('themes').onchange = show;
  byId('embed-preview').replaceChildren(preview);
  dialog.showModal();
  choose();
}

/** @param {Attributes} attributes @param {DivisorGameElement} preview @param {string[]} leftOut */
async function offer(attributes, preview, leftOut) {
  latest.abort();
  latest = new AbortController();
  const outdated = latest.signal;
  const [way, theme] = [chosen('way'), chosen('theme')];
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

/** Says which view, if any, has nothing to draw with these pieces. @param {Attributes} attributes */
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
