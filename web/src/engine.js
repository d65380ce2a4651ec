// The game itself, which is Rust compiled to WebAssembly. `web/engine/src/lib.rs` is the other side.

/** @import { Input, Reply } from "samon/types.js" */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {() => number} answer
 * @property {() => number} pixels
 */

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Patch */

const MILLISECONDS_IN_A_DAY = 86_400_000;

/** The clock, and the number of days from 1 January 2026 to the player's own date. */
function moment() {
  const now = new Date();
  const date = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return {
    seconds: performance.now() / 1000,
    today: (date - Date.UTC(2026, 0, 1)) / MILLISECONDS_IN_A_DAY,
  };
}

export class Engine {
  #exports;

  /** @param {Exports} exports */
  constructor(exports) {
    this.#exports = exports;
  }

  /** @param {string} packed The module, gzipped and in base 64. */
  static async load(packed) {
    const text = atob(packed);
    const gzipped = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index += 1) {
      gzipped[index] = text.charCodeAt(index);
    }
    const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
    const { instance } = await WebAssembly.instantiate(await new Response(stream).arrayBuffer());
    return new Engine(/** @type {Exports} */ (/** @type {unknown} */ (instance.exports)));
  }

  /**
   * @param {string} campaign As JSON. It is passed on as text, because its counts of rakings can be
   *   too large for JavaScript's numbers.
   * @param {string | null} saved
   * @returns {Reply}
   */
  start(campaign, saved) {
    const rest = `"saved":${JSON.stringify(saved)},"at":${JSON.stringify(moment())}`;
    return JSON.parse(this.answer(`{"start":{"campaign":${campaign},${rest}}}`));
  }

  /**
   * @param {Input} input
   * @returns {Reply}
   */
  apply(input) {
    return JSON.parse(this.answer(JSON.stringify({ apply: { input, at: moment() } })));
  }

  /**
   * @param {string} campaign As JSON, for the same reason as in `start`.
   * @returns {Reply}
   */
  takeEdition(campaign) {
    const input = `{"edition":{"campaign":${campaign}}}`;
    return JSON.parse(this.answer(`{"apply":{"input":${input},"at":${JSON.stringify(moment())}}}`));
  }

  /**
   * The sand as it is now, and the part of it that has changed since the last call. The image is a
   * view of the engine's memory, and is good only until the next request.
   * @param {number} pixelsPerCell
   * @returns {{ image: ImageData, changed: Patch | null }}
   */
  paint(pixelsPerCell) {
    const request = JSON.stringify({ paint: { pixels_per_cell: pixelsPerCell } });
    const { width, height, changed } = JSON.parse(this.answer(request));
    const start = this.#exports.pixels();
    const pixels = new Uint8ClampedArray(this.#exports.memory.buffer, start, 4 * width * height);
    return { image: new ImageData(pixels, width, height), changed };
  }

  /**
   * Sends a request and returns its reply, both as JSON.
   * @param {string} request
   */
  answer(request) {
    const bytes = new TextEncoder().encode(request);
    this.#buffer(bytes.length).set(bytes);
    const reply = new TextDecoder().decode(this.#buffer(this.#exports.answer()));
    if (reply.startsWith('{"error"')) {
      throw new Error(JSON.parse(reply).error);
    }
    return reply;
  }

  /** @param {number} length */
  #buffer(length) {
    // Any call can grow the memory, which spoils every view of it. So the view is made afterwards.
    const start = this.#exports.buffer(length);
    return new Uint8Array(this.#exports.memory.buffer, start, length);
  }
}
