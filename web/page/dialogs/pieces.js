// The ticks that choose a figure's pieces.
import { elementClass } from '../base/attributes.js';
import { byId } from '../base/dom.js';

/** @type {Record<string, string>} */
const NAMES = {
  input: 'Field for N',
  verdict: 'Who wins',
  choices: 'Possible moves',
  caption: 'Explanation',
  facts: 'Best move, factors',
  lanes: 'Even and odd lanes',
  blocks: 'Blocks',
  chart: 'Chart',
  steps: 'List of moves',
  grades: 'Remarks on moves',
  controls: 'Buttons',
  options: 'Settings',
  hint: 'Hint button',
  grid: 'Table',
  tree: 'Tree of calls',
  proof: 'Proof',
  code: 'Python code',
};

/** The pieces that make a figure by themselves, each with a short name. @type {Record<string, string>} */
const PICTURES = {
  choices: 'Moves',
  lanes: 'Lanes',
  blocks: 'Blocks',
  chart: 'Chart',
  grid: 'Table',
  tree: 'Tree',
};

const boxes = () => [...byId('pieces').querySelectorAll('input')];

/** @param {string[]} views */
const piecesOf = (views) => [...new Set(views.flatMap((view) => elementClass().pieces[view]))];

/**
 * Whether a piece starts with a tick: those that are on screen do, and the main ones of other tabs.
 * @param {import('../../element/divisor-game.js').DivisorGameElement} source
 * @param {string} piece
 */
function startsTicked(source, piece) {
  const show = source.snapshot().get('show');
  if (show) return `${show}`.split(/[\s,]+/).includes(piece);
  const { pieces, lesserPieces } = elementClass();
  const { view, views } = source.shown;
  const owner = [view, ...views].find((each) => pieces[each].includes(piece)) ?? view;
  if (!lesserPieces[owner].includes(piece)) return true;
  const drawn = source.shadowRoot?.querySelectorAll(`[part~="${piece}"]`) ?? [];
  return [...drawn].some((node) => !node.closest('details:not([open])'));
}

/**
 * Lists the pieces of all of a widget's views. A piece keeps its tick while it is not on offer.
 * @param {import('../../element/divisor-game.js').DivisorGameElement} source
 * @param {() => void} onChange
 * @param {() => void} onAlone Called instead when one picture has been chosen alone.
 */
export function listPieces(source, onChange, onAlone) {
  const pieces = piecesOf([source.shown.view, ...source.shown.views]);
  const labels = pieces.map((value) => {
    const box = { type: 'checkbox', value, checked: startsTicked(source, value) };
    const label = document.createElement('label');
    label.append(Object.assign(document.createElement('input'), box), NAMES[value] ?? value);
    return label;
  });
  byId('pieces').replaceChildren(...labels);
  byId('pieces').onchange = ({ target }) => {
    // An empty `show` would mean every piece, so the last one stays.
    const isNone = !byId('pieces').querySelector(':not([hidden]) > :checked');
    if (isNone && target instanceof HTMLInputElement) target.checked = true;
    onChange();
  };

  const buttons = Object.entries(PICTURES).map(([value, textContent]) => {
    const onclick = () => {
      for (const box of boxes()) box.checked = box.value === value;
      onAlone();
    };
    return Object.assign(document.createElement('button'), {
      type: 'button',
      value,
      textContent,
      ariaLabel: `Only: ${textContent}`,
      onclick,
    });
  });
  byId('pictures').replaceChildren(...buttons);
}

/**
 * Shows the pieces of these views, and hides the others.
 * @param {string[]} views
 * @param {string} view The one in the preview, whose pictures can be chosen alone.
 */
export function offerPiecesOf(views, view) {
  const offered = piecesOf(views);
  for (const box of boxes())
    box.parentElement?.toggleAttribute('hidden', !offered.includes(box.value));
  for (const button of byId('pictures').querySelectorAll('button')) {
    button.hidden = !piecesOf([view]).includes(button.value);
  }
  byId('alone').hidden = piecesOf([view]).length === 0;
  byId('pieces-choice').hidden = offered.length === 0;
}

/**
 * The ticked pieces of these views. If only other views have ticks, those are given, so that the
 * figure is refused as empty: with none named, it would have every piece.
 * @param {string[]} views
 */
export function tickedPieces(views) {
  const ticked = boxes()
    .filter((box) => box.checked)
    .map((box) => box.value);
  const own = piecesOf(views).filter((piece) => ticked.includes(piece));
  return own.length > 0 ? own : ticked;
}
