import { pause } from '../../../solver/slices.js';
import { mostFileBytes } from '../../../solver/support.js';
import { Job } from '../../../state/job.js';
import { worthKeeping } from './earlier.js';
import { fits, Lines } from './lines.js';
import { mended } from './mending.js';

/** A longer text is shown first, and read afterwards. */
const READ_AT_ONCE = 200000;
const WORKBOOK = /\.(xls[xmb]?|ods|numbers)$/i;
/** The setting that says how each text is read. It goes to Restore and back with its text. */
const READ_BY = /** @type {const} */ ({
  batch: { key: 'firstNumber', attribute: 'first-number' },
  answers: { key: 'format', attribute: 'format' },
});

/**
 * @typedef {object} How The way in which a text replaces another.
 * @property {string | null} [readAs] Without it, new cases are read as the author says, or else detected afresh.
 * @property {boolean} [inArea] Whether the text area on screen holds it already.
 * @property {boolean} [fromFile]
 * @property {boolean} [isEdit] Whether it is a changed form of the old text, so that an output still belongs to it.
 */

/** The cases, or the answers to check. A short text is edited; a long one is replaced whole. */
export class Field {
  lines = new Lines('');
  /** Whether it is shown as a card, and not in a text area. */
  long = false;
  /** Whether an empty text area stands in for the card, to take the next text. */
  replacing = false;
  fromFile = false;
  /** Whether the text has just come back from Restore. */
  isRestored = false;
  /** @type {string | undefined} A First number that was chosen before its text was pasted. */
  nextReadAs;
  /**
   * The file that is being opened, or that could not be.
   * @type {{ name: string, failure?: 'failed' | 'too-large' | 'workbook' } | undefined}
   */
  file;
  /** @type {import('./earlier.js').Earlier[]} The texts that Restore offers. */
  earlier = [];
  /** Raising this draws a new text area, whose undo history is empty. */
  area = 0;
  /** @type {Job<void> | undefined} The work on a very long text. */
  #job;
  #state;

  /**
   * @param {import('./index.js').BatchState} state
   * @param {keyof READ_BY} name The setting that holds the text.
   */
  constructor(state, name) {
    this.name = name;
    this.#state = state;
  }

  get text() {
    return this.#state.options[this.name];
  }

  /** Whether the text is the widget's own example, and not one that happens to equal it. */
  get isExample() {
    return this.#state.store.values.raw(this.name) === null;
  }

  get readAs() {
    return this.#state.options[READ_BY[this.name].key];
  }

  get busy() {
    return Boolean(this.#job?.running);
  }

  /** If the host has set another text, takes that, and empties Restore. */
  follow() {
    if (this.lines.text !== this.text) this.#hold(this.text, []);
  }

  stop() {
    this.#job?.cancel();
    this.file = undefined;
  }

  /**
   * The reader has typed. The size limit is doubled here, so that the text area does not turn into
   * a card under their hands.
   * @param {string} text
   */
  type(text) {
    if (this.replacing) return this.replace(text, { inArea: true });
    this.#hold(text, this.earlier, true);
    this.long = !fits(text, 2);
    this.#state.change({ [this.name]: text });
  }

  /**
   * Corrects parts of the text. Restore offers the text before the last mend.
   * @param {import('./mending.js').Edit[]} edits
   */
  mend(edits) {
    const text = mended(this.text, edits);
    if (text === this.text) return;
    this.#hold(text, this.#withPresent(true));
    this.#state.change({ [this.name]: text });
  }

  /**
   * Puts a new text in this one's place, and keeps this one for Restore.
   * @param {string} text
   * @param {How} [how]
   */
  replace(text, how = {}) {
    const { readAs = this.nextReadAs, inArea = false, fromFile = false, isEdit = false } = how;
    const { store } = this.#state;
    const { key } = READ_BY[this.name];
    if (this.name === 'batch' && !isEdit && text !== this.text) this.#state.retireOutput();
    this.#hold(text, text && this.isExample ? this.earlier : this.#withPresent(false), inArea);
    this.fromFile = fromFile;
    if (text.length > READ_AT_ONCE) this.#job = new Job(this.#state.readAhead(this), store.redraw);
    if (key === 'firstNumber') store.values.forget(key);
    this.#state.change({ [this.name]: text, ...(readAs !== undefined && { [key]: readAs }) });
  }

  /** @param {import('./earlier.js').Earlier} earlier */
  restore({ lines, readAs, unmended }) {
    this.replace(lines.text, { readAs, isEdit: unmended });
    this.isRestored = true;
  }

  /**
   * Replaces the text with one from the clipboard. The browser has just stalled on handing over
   * a very long one, so that waits its turn.
   * @param {string} text
   * @param {boolean} [isEdit]
   */
  async paste(text, isEdit = false) {
    if (text.length > READ_AT_ONCE) await pause();
    this.replace(text, isEdit ? { isEdit, readAs: this.readAs } : {});
  }

  /** @param {boolean} replacing */
  offerEmpty(replacing) {
    this.replacing = replacing;
    this.area++;
    this.#state.store.redraw();
  }

  /**
   * Makes a file the text, unless another text or file comes first.
   * @param {File} source
   */
  open(source) {
    /** @type {NonNullable<Field['file']>} */
    const file = { name: source.name };
    if (source.size > mostFileBytes()) file.failure = 'too-large';
    if (WORKBOOK.test(source.name)) file.failure = 'workbook';
    this.file = file;
    this.#state.store.redraw();
    if (file.failure) return;
    // Unlike `source.text()`, this also reads the UTF-16 that Notepad and PowerShell save.
    const reader = new FileReader();
    reader.onloadend = () => {
      if (this.file !== file) return;
      if (reader.error) file.failure = 'failed';
      else this.replace(String(reader.result), { fromFile: true });
      this.#state.store.redraw();
    };
    reader.readAsText(source);
  }

  /**
   * The earlier texts, each as the attributes that would bring it back.
   * @returns {Record<string, string>[]}
   */
  get restorable() {
    const { attribute } = READ_BY[this.name];
    return this.earlier.map(({ lines, readAs, unmended }) => ({
      [this.name]: lines.text,
      ...(unmended && { unmended: '' }),
      ...(readAs && { [attribute]: readAs }),
    }));
  }

  set restorable(texts) {
    const earlier = texts.map((each) => ({
      lines: new Lines(each[this.name] ?? ''),
      readAs: each[READ_BY[this.name].attribute] ?? null,
      unmended: 'unmended' in each,
    }));
    this.earlier = worthKeeping(earlier, this.text);
  }

  /** The earlier texts, once the present one has joined them. @param {boolean} unmended */
  #withPresent(unmended) {
    const { lines, readAs } = this;
    return [{ lines, readAs, unmended }, ...this.earlier.filter((each) => !each.unmended)];
  }

  /**
   * Starts on a text, and ends what was under way for the last one.
   * @param {string} text
   * @param {Field['earlier']} earlier
   * @param {boolean} [inArea] Whether the text area on screen holds it already.
   */
  #hold(text, earlier, inArea = false) {
    this.stop();
    this.lines = new Lines(text);
    this.long = !fits(text);
    this.replacing = false;
    this.fromFile = false;
    this.isRestored = false;
    this.nextReadAs = undefined;
    if (earlier !== this.earlier) this.earlier = worthKeeping(earlier, text);
    if (!inArea) this.area++;
  }
}
