// Embedding by image: a PNG or a GIF, and the Markdown that shows it.
import { download } from '../../views/download.js';
import { elementClass } from '../base/attributes.js';
import { digest } from '../base/digest.js';
import { byId } from '../base/dom.js';
import { linkTo } from '../links/fragment.js';
import { descriptionOf } from './description.js';
import { gifOf } from './gif.js';
import { linkedImage } from './markup.js';
import { asStill, withCamera } from './still.js';

/** @import { Figure } from './embed.js' */
/** @typedef {'png' | 'gif'} Kind */

/** A frame takes a fraction of a second to make. */
const MOST_STEPS = 100;

/** @type {Record<string, string>} By the error's name. */
const FAILURES = {
  AbortError: 'Cancelled.',
  SecurityError:
    'The browser allows no image here. If this page is in a frame, open it in a tab of its own.',
};

const status = byId('image-status');
const progress = byId('gif-progress', HTMLProgressElement);
const savePng = byId('save-png', HTMLButtonElement);
const saveGif = byId('save-gif', HTMLButtonElement);
const copyMarkdown = byId('copy-markdown', HTMLButtonElement);

/** @param {Figure} figure */
export function offerImage(figure) {
  // A long game takes a moment, and until then its number of steps is not known.
  saveGif.disabled = true;
  savePng.onclick = () => save(figure, 'png', pngOf);
  saveGif.onclick = () => save(figure, 'gif', gifWithProgress);
  return describe(figure, fileName(figure, 'png'));
}

/**
 * Writes the Markdown for a file, and says what can be saved.
 * @param {Figure} figure
 * @param {string} file
 */
async function describe(figure, file) {
  const { attributes, leftOut, outdated } = figure;
  copyMarkdown.disabled = true;
  const { isEmpty, alt, noGif } = await asStill(figure, async (widget) => {
    const noGif = whyNoGif(widget.game);
    // A GIF is described by its last frame, which has the whole game.
    if (file.endsWith('.gif'))
      await Object.assign(widget, { step: widget.game.steps }).updateComplete;
    return { isEmpty: widget.offsetHeight === 0, alt: descriptionOf(widget), noGif };
  });
  if (outdated.aborted) return;

  const { href, whole } = linkTo(attributes);
  const markdown = linkedImage({ alt, file, href });
  if (markdown !== byId('markdown').textContent) byId('markdown-status').textContent = '';
  byId('markdown').textContent = markdown;
  const notices = [];
  if (isEmpty)
    notices.push(
      'An image has no controls, so this one would be empty. Tick a picture or a sentence.',
    );
  if (leftOut.length > 0) notices.push('A text is too long for the preview, and is left out.');
  if (!whole) notices.push('A text is too long for the Markdown’s link, and is left out of that.');
  byId('image-notice').textContent = notices.join(' ');
  byId('gif-notice').textContent = noGif;
  savePng.disabled = isEmpty;
  copyMarkdown.disabled = isEmpty;
  saveGif.disabled = isEmpty || Boolean(noGif);
}

/**
 * Such as divisor-game-watch-24-step-3-1kq0z.png. The last part stands for all else about the
 * figure, so that saving one does not replace another.
 * @param {Figure} figure
 * @param {Kind} kind
 */
function fileName({ attributes, theme, preview }, kind) {
  const tab = Reflect.get(elementClass().labels, `view.${preview.shown.view}`).toLowerCase();
  const words = ['divisor-game', tab, preview.game.n];
  if (kind === 'png' && attributes.has('step')) words.push(`step-${attributes.get('step')}`);
  const rest = [...attributes].filter(([name]) => name !== 'step');
  words.push(digest(JSON.stringify([rest, theme, kind === 'gif' && preview.speed])));
  return `${words.filter(Boolean).join('-')}.${kind}`;
}

/** @param {Figure['preview']['game']} game */
function whyNoGif({ steps, stepMs }) {
  if (!stepMs)
    return 'Nothing plays here. A GIF shows a game in Watch, or a table that fills itself.';
  return steps > MOST_STEPS
    ? `A GIF can have ${MOST_STEPS} steps, and this game has ${steps.toLocaleString('en')}. Choose a smaller N.`
    : '';
}

/** @param {Figure} figure @param {Kind} kind @param {(figure: Figure) => Promise<BlobPart>} make */
async function save(figure, kind, make) {
  // Each step of a preview that runs is another figure, and would cancel this one.
  figure.preview.pause();
  const file = fileName(figure, kind);
  status.textContent = 'Drawing…';
  try {
    download(file, await make(figure), `image/${kind}`);
    status.textContent = `Saved as ${file}.`;
    if (!figure.outdated.aborted) await describe(figure, file);
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    status.textContent = FAILURES[name] ?? `The image could not be made: ${message}`;
  }
}

/** @param {Figure} figure @returns {Promise<Blob>} */
async function pngOf(figure) {
  /** @type {HTMLCanvasElement} */
  const canvas = await asStill(figure, (_, ground) => withCamera(ground, (picture) => picture()));
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('it is too large.')))),
  );
}

/**
 * Cancel ends the work, and so does changing the figure or closing the dialog.
 * @param {Figure} figure
 */
async function gifWithProgress(figure) {
  const job = new AbortController();
  const { signal } = job;
  byId('cancel-gif').onclick = () => job.abort();
  figure.outdated.addEventListener('abort', () => job.abort(), { signal });
  byId('embed-dialog').addEventListener('close', () => job.abort(), { signal });
  progress.value = 0;
  showProgress(true);
  try {
    return await gifOf(figure, signal, progress);
  } finally {
    job.abort();
    showProgress(false);
  }
}

/** The progress bar and Cancel take the place of the two buttons. @param {boolean} running */
function showProgress(running) {
  const hadFocus = document.activeElement === (running ? saveGif : byId('cancel-gif'));
  byId('saving').hidden = running;
  byId('making-gif').hidden = !running;
  if (hadFocus) (running ? byId('cancel-gif') : saveGif).focus();
}
