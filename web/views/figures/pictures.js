// The lesser pictures of a game and its list of moves, for the trace and the play view alike.

import { html } from '../templates/html.js';
import { blocks } from './blocks.js';
import { chart } from './chart.js';

/**
 * @param {import('../../state/store.js').Store} store
 * @param {import('../voice.js').Say} say
 * @param {object} game
 * @param {unknown} game.main The picture that leads. Without one, the first of the lesser ones does.
 * @param {import('./lanes.js').Line} game.line
 * @param {Parameters<typeof blocks>[1]} game.cut
 * @param {unknown} game.list
 */
export function gamePictures(store, say, { main, line, cut, list }) {
  const lesser = [
    ...(store.shows('blocks') ? [blocks(say, cut)] : []),
    ...(store.shows('chart') ? [chart(say, line)] : []),
  ];
  return {
    main: main || lesser.shift(),
    others: [
      lesser.length > 0 ? html`<div class="columns">${lesser}</div>` : '',
      store.shows('steps') ? list : '',
    ],
  };
}
