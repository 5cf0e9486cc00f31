// The dialog that makes an exercise: a link to one view, with N fixed and the answer kept back.
import { renderSVG } from 'uqr';
import { elementClass, widgetWith } from '../base/attributes.js';
import { byId, copy } from '../base/dom.js';
import { linkTo } from '../links/fragment.js';
import { openEmbedDialog } from './embed.js';

/** @import { DivisorGameElement } from '../../element/divisor-game.js' */
/** @import { Attributes } from '../base/attributes.js' */

/** The most bytes that a QR code holds. */
const QR_CAPACITY = 2953;

/** @type {Record<string, Record<string, string | true>>} By the task that their events name. */
const EXERCISES = {
  winner: { views: 'single', 'hide-answer': true, show: 'verdict caption choices' },
  move: { views: 'play', show: 'verdict caption blocks controls grades hint' },
  cell: { views: 'table', fill: 'reader', show: 'caption grid controls' },
};

const tasks = byId('tasks', HTMLFieldSetElement);
const rules = byId('rules', HTMLSelectElement);
rules.append(
  ...Object.entries(elementClass().labels).flatMap(([key, label]) => {
    const name = key.match(/^rules\.(.+)\.name$/)?.[1];
    return name ? new Option(label, name) : [];
  }),
);

/** @param {DivisorGameElement} source Gives N, the players' names and the table's rules. */
export function openExerciseDialog(source) {
  const given = [...source.snapshot()].filter(([name]) => name === 'n' || name === 'players');
  // N is chosen in a widget, which reads it as every widget does, and says who wins.
  const chooser = widgetWith(new Map([...given, ['views', 'single'], ['show', 'input verdict']]));

  rules.value = `${source.snapshot().get('rules')}`;
  rules.selectedIndex = Math.max(rules.selectedIndex, 0);

  const update = async () => {
    await chooser.updateComplete;
    const verdict = chooser.shadowRoot?.querySelector('[part~="verdict"]');
    const winner = verdict?.getAttribute('data-winner');
    const task = `${tasks.querySelector(':checked')?.getAttribute('value')}`;
    const attributes = new Map([...chooser.snapshot(), ...Object.entries(EXERCISES[task])]);
    const hasNoMove = task === 'move' && chooser.game.n === '1';
    const solverOpens = task === 'move' && winner === '2' && !hasNoMove;
    if (solverOpens) attributes.set('opponent', 'solver-first');
    const hasOtherRules = task === 'cell' && rules.selectedIndex > 0;
    if (hasOtherRules) attributes.set('rules', rules.value);
    // The verdict is that of the divisor game.
    chooser.classList.toggle('no-verdict', hasOtherRules);
    byId('rules-choice').hidden = task !== 'cell';
    byId('solver-opens').hidden = !solverOpens;
    byId('exercise-refusal').textContent = hasNoMove
      ? 'There is no move from 1, so there is none to find. Choose a larger N.'
      : '';
    for (const id of ['exercise-result', 'exercise-outcome'])
      byId(id).hidden = !winner || hasNoMove;
    showExercise(attributes);
  };

  chooser.addEventListener('divisor-game-change', update);
  tasks.onchange = update;
  rules.onchange = update;
  byId('exercise-n').replaceChildren(chooser);
  byId('exercise-dialog', HTMLDialogElement).showModal();
  update();
}

/** @param {Attributes} attributes */
function showExercise(attributes) {
  const { href } = linkTo(attributes);
  const link = Object.assign(byId('exercise-link'), { href, textContent: href });
  byId('exercise-preview').replaceChildren(widgetWith(attributes));
  byId('exercise-status').textContent = '';
  showCode(href);
  byId('copy-exercise').onclick = () => copy(href, byId('exercise-status'), link);
  byId('embed-exercise').onclick = () => openEmbedDialog(widgetWith(attributes));
}

/** Shows a link as a QR code. @param {string} href */
function showCode(href) {
  const fits = href.length <= QR_CAPACITY;
  byId('qr-figure').hidden = !fits;
  byId('qr-refusal').hidden = fits;
  if (!fits) return;
  // Scanners need a margin of four squares.
  const svg = renderSVG(href, { border: 4, pixelSize: 1 });
  const crisp = svg.replace('<svg', '<svg shape-rendering="crispEdges"');
  byId('qr', HTMLImageElement).src = `data:image/svg+xml,${encodeURIComponent(crisp)}`;
}

byId('enlarge-qr').hidden = !document.fullscreenEnabled;
byId('enlarge-qr').onclick = () => byId('qr').requestFullscreen();
byId('qr').onclick = () => document.fullscreenElement && document.exitFullscreen();
