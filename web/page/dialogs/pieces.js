// The ticks that choose a figure's pieces.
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

/**
 * Gives a function that offers some pieces, and gives the `show` of those that are ticked.
 * @param {string | true | undefined} given The pieces that are ticked at first.
 * @param {() => void} onChange
 */
export function pieceChooser(given, onChange) {
  const list = byId('pieces');
  const first = given ? `${given}`.split(/[\s,]+/) : undefined;
  let show = first?.join(' ') ?? '';
  list.replaceChildren();
  list.onchange = ({ target }) => {
    // An empty `show` would mean every piece, so the last one stays.
    if (!list.querySelector(':not([hidden]) > :checked'))
      Object.assign(Object(target), { checked: true });
    onChange();
  };
  return (/** @type {string[]} */ pieces) => {
    for (const value of pieces) {
      if (list.querySelector(`[value=${value}]`)) continue;
      const box = { type: 'checkbox', value, checked: first?.includes(value) ?? true };
      const label = list.appendChild(document.createElement('label'));
      label.append(Object.assign(document.createElement('input'), box), NAMES[value] ?? value);
    }
    // A piece keeps its tick while it is not on offer.
    for (const box of list.querySelectorAll('input'))
      box.parentElement?.toggleAttribute('hidden', !pieces.includes(box.value));
    byId('pieces-choice').hidden = pieces.length === 0;
    const offered = [...new Set(pieces)];
    const ticked = offered.filter((piece) => list.querySelector(`[value=${piece}]:checked`));
    // If only other tabs' pieces are ticked, they stay named, and the figure is refused as empty.
    if (ticked.length === offered.length) show = '';
    else if (ticked.length > 0) show = ticked.join(' ');
    return show;
  };
}
