// The only file that touches the wasm's memory. src/wasm.c gives the layout of each reply.
import bytes from '../../wasm/divisor-game.wasm';
import { describe, refusal } from './error.js';

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {() => number} maxCharacters
 * @property {() => number} instantLimit
 * @property {() => number} exactLimit
 * @property {(limit: number) => number} openLengths
 * @property {(position: number) => number} lengthOf
 * @property {(position: bigint) => 1 | 2} winnerOf
 * @property {(position: bigint) => bigint} chooseMove
 * @property {(n: number) => number} refusalOf
 * @property {(size: number) => number} input
 * @property {(size: number) => number} readNumber
 * @property {(size: number, firstNumber: number, format: number) => number} solveBatch
 * @property {(size: number, format: number) => number} checkAnswers
 * @property {(position: bigint, start: number, most: number) => number} analyze
 * @property {(start: bigint, opening: number, style: number, finish: boolean) => number} trace
 * @property {(firstShown: number, last: number) => number} textbook
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @type {WebAssembly.Module | undefined} */
let compiled;

/** One instance of the wasm module, with a table of lengths of its own. */
export class Core {
  /** @param {number} [limit] The largest position whose length is to be known. */
  constructor(limit) {
    compiled ??= new WebAssembly.Module(bytes);
    try {
      const { exports } = new WebAssembly.Instance(compiled);
      this.exports = /** @type {Exports} */ (/** @type {unknown} */ (exports));
    } catch (error) {
      throw error instanceof RangeError ? refusal('out-of-memory') : error;
    }
    this.exports._initialize();
    granted(this.exports.openLengths(limit ?? this.exports.instantLimit()));
  }

  /** Growing the memory replaces its buffer, so no view of it outlives a call. */
  get #buffer() {
    return this.exports.memory.buffer;
  }

  /**
   * Makes the text the input of the next call, and gives its size in bytes.
   * @param {unknown} text
   */
  writeText(text) {
    if (typeof text !== 'string') throw refusal('not-a-number.type', { text: describe(text) });
    const count = this.exports.maxCharacters();
    if (text.length > count) throw refusal('too-large.text', { count });
    const room = 3 * text.length;
    const address = granted(this.exports.input(room));
    return encoder.encodeInto(text, new Uint8Array(this.#buffer, address, room)).written;
  }

  /** @param {bigint[]} numbers The input of the next call. */
  writeNumbers(numbers) {
    const address = granted(this.exports.input(numbers.length * BigUint64Array.BYTES_PER_ELEMENT));
    new BigUint64Array(this.#buffer, address, numbers.length).set(numbers);
  }

  /**
   * A copy of 64-bit numbers.
   * @param {number} address
   * @param {number} count
   */
  numbers(address, count) {
    return new BigUint64Array(this.#buffer, address, count).slice();
  }

  /** @param {number} address Of a C string, or 0 for none. */
  string(address) {
    const rest = new Uint8Array(this.#buffer, address);
    return address ? decoder.decode(rest.subarray(0, rest.indexOf(0))) : '';
  }

  /**
   * Reads a reply word by word. It holds until the next call into the wasm.
   * @param {number} address
   */
  reply(address) {
    const buffer = this.#buffer;
    const words = new BigUint64Array(buffer, granted(address));
    let next = 0;
    const bigint = () => words[next++];
    const number = () => Number(bigint());
    return {
      bigint,
      number,
      boolean: () => number() > 0,
      length: () => {
        const word = number();
        return word ? word - 1 : null;
      },
      string: () => this.string(number()),
      text: () => decoder.decode(new Uint8Array(buffer, number(), number())),
      /** @type {<T>(read: (_: unknown, index: number) => T) => T[]} */
      list: (read) => Array.from({ length: number() }, read),
    };
  }
}

/** @typedef {ReturnType<Core['reply']>} Reply */

/** @param {number} result Of a call that gives 0 when memory is refused. */
function granted(result) {
  if (!result) throw refusal('out-of-memory');
  return result;
}

/** @type {Core | undefined} */
let shared;

/** The instance for everything but `solveExactly`. It is made on first use. */
export function sharedCore() {
  shared ??= new Core();
  return shared;
}
