// A widget in words, for those who cannot see its frame or its image.

/** @import { DivisorGameElement } from '../../element/divisor-game.js' */

const MOST_CHARACTERS = 600;

/** @param {DivisorGameElement} widget */
export function titleOf({ game, shown, rules }) {
  if (shown.view === 'table' && rules !== 'divisor') return 'A relative of the divisor game';
  return game.n ? `The divisor game from ${game.n}` : 'The divisor game';
}

/**
 * The widget's sentences, and the text alternatives of its pictures.
 * @param {DivisorGameElement} widget
 */
export function descriptionOf(widget) {
  const panel = widget.shadowRoot?.getElementById('panel');
  const all = panel ? wordsOf(panel) : '';
  // A picture's description has a dash for an empty list.
  const text = `${titleOf(widget)}. ${all.replace(/[^.]*: –\./g, '')}`
    .replace(/\u200b/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  // A long one ends with its last whole sentence.
  return text.length > MOST_CHARACTERS
    ? text.slice(0, text.lastIndexOf('. ', MOST_CHARACTERS) + 1)
    : text;
}

/**
 * Each block of text, and each picture, becomes a sentence.
 * @param {Node} node
 * @returns {string}
 */
function wordsOf(node) {
  if (node instanceof Text) return node.data;
  if (!(node instanceof HTMLElement) || node.getClientRects().length === 0) return '';
  // These explain the colours and the marks, or repeat what is said beside them.
  if (node.matches('[part~=key], .root, .bracket, .undrawn, .mistake, summary, [aria-hidden=true]'))
    return '';
  if (node.matches('.printed'))
    return `${node.textContent.replace(/^.*?\) +(\d+) +(.*)$/gm, '$1: $2.')} `;
  const name =
    node.matches('[role=img], [part~=choice]') && (node.getAttribute('aria-label') ?? node.title);
  const words = name || [...node.childNodes].map(wordsOf).join('');
  const isSentence =
    name ||
    node.matches('p, li, .paper, figcaption, div > strong, [part~=verdict], [part~=grades]');
  return isSentence ? `${words.trim().replace(/[\p{L}\p{N})]$/u, '$&.')} ` : words;
}
