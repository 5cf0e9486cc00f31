// Embedding by frame: an iframe of embed.html, tall enough to need no script in its host.
import { byId } from '../base/dom.js';
import { linkTo } from '../links/fragment.js';
import { titleOf } from './description.js';
import { tagOf } from './markup.js';
import { onStage } from './still.js';

/** The frame takes its host's width, which may be anything from a small phone's to the last. */
const WIDTHS = [256, 300, 360, 420, 480, 560, 640, 720, 776];
const MOST_WIDTH = 800;
/** For what a reader's answers add, and for a font that wraps sooner than this computer's. */
const SPARE_HEIGHT = 56;

/** @param {import('./embed.js').Figure} figure */
export async function offerFrame({ attributes, leftOut, theme, preview, outdated }) {
  const { href, whole } = linkTo(new Map(attributes).set('theme', theme), 'embed.html');
  byId('frame-notice').textContent =
    whole && leftOut.length === 0
      ? ''
      : 'A text is too long for a frame’s address, and is left out.';
  const button = byId('copy-frame', HTMLButtonElement);
  button.disabled = true;
  const height = await onStage(attributes, {}, greatestHeight);
  if (outdated.aborted) return;
  byId('frame').textContent = tagOf(
    'iframe',
    Object.entries({
      src: href,
      title: titleOf(preview),
      width: '100%',
      height: `${height + SPARE_HEIGHT}`,
      style: `max-width: ${MOST_WIDTH}px; border: 0`,
      allow: 'clipboard-write',
    }),
  );
  button.disabled = false;
}

/**
 * Over every width and view, at the first and the last step, before and after a guess.
 * @param {import('../../element/divisor-game.js').DivisorGameElement} widget
 * @param {HTMLElement} ground
 */
async function greatestHeight(widget, ground) {
  let greatest = 0;
  /** @param {object} properties */
  const measure = async (properties) => {
    await Object.assign(widget, properties).updateComplete;
    for (const width of WIDTHS) {
      ground.style.width = `${width}px`;
      greatest = Math.max(greatest, ground.offsetHeight);
    }
  };
  await measure({});
  for (const view of widget.shown.views) {
    await measure({ view, hideAnswer: false, step: 0 });
    await measure({ step: widget.game.steps });
  }
  return greatest;
}
