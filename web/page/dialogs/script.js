// Embedding by script: the two lines that an author pastes.
import { download } from '../../views/download.js';
import { withoutLongTexts } from '../base/attributes.js';
import { byId } from '../base/dom.js';
import { tagOf } from './markup.js';

/** The dialog shows all that it copies, and would be slow to lay out much more. */
export const MOST_CHARACTERS = 200000;

/** @param {import('./embed.js').Figure} figure */
export function offerScript({ attributes, leftOut: before }) {
  const { kept, leftOut } = withoutLongTexts(attributes, MOST_CHARACTERS);
  const tag = tagOf('divisor-game', kept, 'The divisor game needs JavaScript.');
  byId('snippet').textContent = `<script src="divisor-game.js"></script>\n${tag}`;
  const names = [...before, ...leftOut].map((name) => `“${name}”`).join(' and ');
  const limit = `A text may have ${MOST_CHARACTERS.toLocaleString('en')} characters.`;
  byId('snippet-notice').textContent =
    names && `Too long for a snippet, and left out: ${names}. ${limit}`;
}

// From file://, a link to the script would open it and not save it.
byId('download-script').onclick = () =>
  download('divisor-game.js', WIDGET_SOURCE, 'text/javascript');
