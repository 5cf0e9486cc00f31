// The lines of a text, numbered from 1 as the parser in src/text/ numbers them.

const ENDS = '\\n\\r\\x85\\u2028\\u2029';
const LINE = `[^${ENDS}]*(?:\\r\\n|\\r(?!\\n)|[\\n\\x85\\u2028\\u2029])`;
const LINES_PER_MARK = 256;

const ONE_LINE = new RegExp(LINE, 'y');
const TO_NEXT_MARK = new RegExp(`(?:${LINE}){${LINES_PER_MARK}}`, 'y');
const LINE_END = new RegExp(`[${ENDS}]`);

/** Finds lines by number. It goes over the text once, and only as far as it is asked. */
export class Lines {
  /** Where every 256th line starts. */
  #marks = [0];
  /** @type {number | undefined} */
  #count;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  /** A final line end opens no line. */
  get count() {
    this.#count ??= this.#seek(Infinity).line;
    return this.#count;
  }

  /**
   * Where a line starts, as an index into the text.
   * @param {number} line
   */
  start(line) {
    return this.#seek(line).at;
  }

  /**
   * A line's first characters.
   * @param {number} line
   * @param {number} most
   */
  opening(line, most) {
    const start = this.start(line);
    return this.text.slice(start, this.end(start, start + most));
  }

  /**
   * Where the line that holds an index ends, or `limit` if it goes on.
   * @param {number} index
   * @param {number} limit
   */
  end(index, limit) {
    const rest = this.text.slice(index, limit);
    const length = rest.search(LINE_END);
    return index + (length < 0 ? rest.length : length);
  }

  /** @param {number} wanted Past the end, it stands for the last line. */
  #seek(wanted) {
    const marks = this.#marks;
    const mark = Math.floor((wanted - 1) / LINES_PER_MARK);
    while (marks.length <= mark) {
      const next = this.#after(TO_NEXT_MARK, marks[marks.length - 1]);
      if (!next) break;
      marks.push(next);
    }
    const nearest = Math.min(mark, marks.length - 1);
    let line = nearest * LINES_PER_MARK + 1;
    let at = marks[nearest];
    for (; line < wanted; line++) {
      const next = this.#after(ONE_LINE, at);
      if (!next) break;
      at = next;
    }
    return { line, at };
  }

  /**
   * Where the line after some lines starts, or 0 if there is none.
   * @param {RegExp} lines
   * @param {number} at
   */
  #after(lines, at) {
    lines.lastIndex = at;
    return lines.test(this.text) && lines.lastIndex < this.text.length ? lines.lastIndex : 0;
  }
}

// A browser stalls on a text area that holds much more.
const MOST_LINES = 300;
const MOST_CHARACTERS = 12000;

/**
 * Whether a text is short enough for a text area.
 * @param {string} text
 * @param {number} [slack] How many times the usual size to allow.
 */
export function fits(text, slack = 1) {
  return text.length <= slack * MOST_CHARACTERS && new Lines(text).count <= slack * MOST_LINES;
}
