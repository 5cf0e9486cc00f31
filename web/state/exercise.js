// What the reader answers, and what help they had.

/**
 * @typedef {object} AnswerDetail
 * @property {'winner' | 'move' | 'cell'} task
 * @property {string} n The position that was asked about.
 * @property {string} given
 * @property {boolean} correct
 * @property {boolean} helped They had taken a hint, undone a move or been shown the answer.
 */

/**
 * @typedef {object} DoneDetail
 * @property {AnswerDetail['task']} task
 * @property {string} n The exercise's N.
 * @property {boolean} solved They guessed right, won the game or filled the table.
 * @property {number} mistakes Wrong guesses, blunders or wrong marks, in all their tries.
 * @property {boolean} helped They had taken a hint, undone a move or been shown an answer.
 */

/** The reader's work on the game from one N. */
export class Exercise {
  /**
   * The reader's guess at the winner, or `null` if they were shown the winner instead.
   * @type {1 | 2 | null | undefined}
   */
  guessed;
  hint = false;
  helped = false;
  /** Counted over all tries: Undo and starting again do not lower them. */
  mistakes = { winner: 0, move: 0, cell: 0 };
  /** The wrong marks since the table was last started again. */
  slips = 0;
  /** @type {Set<number>} The cells that they have marked wrongly, and so seen explained. */
  #missed = new Set();
  #n;
  #listeners;

  /** @param {bigint | undefined} n @param {import('./store.js').Listeners} listeners */
  constructor(n, listeners) {
    this.#n = n;
    this.#listeners = listeners;
  }

  /** @param {{ n: bigint, winner: 1 | 2 }} question @param {1 | 2 | null} player */
  guess({ n, winner }, player) {
    this.guessed = player;
    this.#listeners.redraw();
    if (player && player !== winner) this.mistakes.winner++;
    if (player) this.#answer('winner', n, player, player === winner);
    this.#done('winner', player === winner, this.helped || !player);
    this.helped = true;
  }

  toggleHint() {
    this.hint = !this.hint;
    this.helped = true;
    this.#listeners.redraw();
  }

  /**
   * @param {import('../solver/trace.js').Step} step
   * @param {{ solver: 1 | 2 | null, winner: 1 | 2 | null }} game After the move and its reply.
   */
  move({ from, subtract, quality }, { solver, winner }) {
    if (solver && quality === 'blunder') this.mistakes.move++;
    this.#answer('move', from, subtract, quality !== 'blunder');
    if (solver && winner) this.#done('move', winner !== solver, this.helped);
  }

  /**
   * @param {import('../solver/textbook.js').Cell} cell
   * @param {boolean} wins
   * @param {boolean} isLast
   */
  mark(cell, wins, isLast) {
    const correct = wins === cell.wins;
    const helped = this.helped || this.#missed.has(cell.n);
    if (!correct) {
      this.#missed.add(cell.n);
      this.mistakes.cell++;
      this.slips++;
    }
    this.#answer('cell', cell.n, wins, correct, helped);
    if (correct && isLast) this.#done('cell', true, this.helped || this.#missed.size > 0);
  }

  /**
   * @param {AnswerDetail['task']} task
   * @param {bigint | number} n
   * @param {unknown} given
   * @param {boolean} correct
   */
  #answer(task, n, given, correct, helped = this.helped) {
    this.#listeners.onAnswer({ task, n: String(n), given: String(given), correct, helped });
  }

  /** @param {DoneDetail['task']} task @param {boolean} solved @param {boolean} helped */
  #done(task, solved, helped) {
    const mistakes = this.mistakes[task];
    this.#listeners.onDone({ task, n: String(this.#n), solved, mistakes, helped });
  }
}
