// The only file that touches the wasm's memory. src/wasm/reply.h is the other side.
import bytes from '#wasm';
import { describe, refusal } from './error.js';

/**
 * The exports that take and give plain numbers. The others are reached through `call`.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} allocate
 * @property {(address: number) => void} release
 * @property {() => number} maxCharacters
 * @property {() => number} maxCases
 * @property {() => number} instantLimit
 * @property {() => number} exactLimit
 * @property {(limit: number) => number} openLengths
 * @property {(lengths: number, position: number) => number} lengthOf
 * @property {(lengths: number, position: bigint) => bigint} chooseMove
 * @property {(n: number) => 0 | 1 | 2} winner
 * @property {(position: bigint) => 1 | 2} winnerOf
 */

/** C's `Span` is two addresses: of its first byte, and past its last. A Span is passed by its address. */
const SPAN_SIZE = 8;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * Unlike `slice`, a typed array's constructor does not first fill its copy with zeros.
 * @type {Record<string, (memory: ArrayBuffer, address: number, count: number) => unknown>}
 */
const COPY_BULK = {
  text: (memory, address, count) => decoder.decode(new Uint8Array(memory, address, count)),
  uint64: (memory, address, count) =>
    new BigUint64Array(new BigUint64Array(memory, address, count)),
  uint32: (memory, address, count) => new Uint32Array(new Uint32Array(memory, address, count)),
  uint8: (memory, address, count) => new Uint8Array(new Uint8Array(memory, address, count)),
};

/** @type {WebAssembly.Module | undefined} */
let compiled;

/** One instance of the wasm module, with a table of lengths of its own. */
export class Core {
  #view = new DataView(new ArrayBuffer(0));

  /** @param {number} [limit] The largest position whose length is to be known. */
  constructor(limit) {
    try {
      compiled ??= new WebAssembly.Module(bytes);
      const { exports } = new WebAssembly.Instance(compiled);
      this.exports = /** @type {Exports & Record<string, Function>} */ (exports);
    } catch (error) {
      throw error instanceof RangeError ? refusal('out-of-memory') : error;
    }
    this.exports._initialize();
    /** The table's address, for the exports that play and analyse. */
    this.lengths = granted(this.exports.openLengths(limit ?? this.exports.instantLimit()));
  }

  /**
   * Calls an export of src/wasm/, and gives its reply as plain data.
   * @param {string} name
   * @param {(number | bigint | boolean | string | BigUint64Array)[]} values
   * @returns {Record<string, any>} The fields that the export puts.
   */
  call(name, ...values) {
    /** @type {number[]} */
    const spans = [];
    try {
      const passed = values.map((value) => {
        if (typeof value !== 'string' && typeof value !== 'object') return value;
        spans.push(this.#spanOf(value));
        return spans.at(-1);
      });
      return this.#replyAt(granted(this.exports[name](...passed)));
    } finally {
      for (const span of spans) this.exports.release(span);
    }
  }

  /**
   * A caller's text, unless it is no string or too long to read.
   * @param {unknown} text
   */
  readable(text) {
    if (typeof text !== 'string') throw refusal('not-a-number.type', { text: describe(text) });
    const count = this.exports.maxCharacters();
    if (text.length > count) throw refusal('too-large.text', { count });
    return text;
  }

  /** Growing the memory replaces its buffer. */
  get #memory() {
    const { buffer } = this.exports.memory;
    if (this.#view.buffer !== buffer) this.#view = new DataView(buffer);
    return this.#view;
  }

  /**
   * Copies a value into the memory, behind a Span of it.
   * @param {string | BigUint64Array} value
   */
  #spanOf(value) {
    let size = typeof value === 'string' ? 3 * value.length : value.byteLength;
    const span = granted(this.exports.allocate(SPAN_SIZE + size));
    const memory = this.#memory;
    const at = span + SPAN_SIZE;
    if (typeof value === 'string') {
      size = encoder.encodeInto(value, new Uint8Array(memory.buffer, at, size)).written;
    } else {
      new Uint8Array(memory.buffer).set(new Uint8Array(value.buffer, value.byteOffset, size), at);
    }
    memory.setUint32(span, at, true);
    memory.setUint32(span + SPAN_SIZE / 2, at + size, true);
    return span;
  }

  /** @param {number} span Of a JSON text. */
  #replyAt(span) {
    const memory = this.#memory;
    const at = memory.getUint32(span, true);
    const end = memory.getUint32(span + SPAN_SIZE / 2, true);
    const reply = JSON.parse(decoder.decode(new Uint8Array(memory.buffer, at, end - at)));
    for (const name in reply) {
      const { bulk, address, count } = reply[name] ?? {};
      if (bulk) reply[name] = COPY_BULK[bulk](memory.buffer, address, count);
    }
    return reply;
  }
}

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
