// The C interface in its WebAssembly module: texts in and out, and the little that it asks of its host.

import { invalidArgument, NoguessError } from "./error.js";
import packed from "./module.js";

/** @typedef {Record<string, (...numbers: number[]) => number>} Functions */
/** @typedef {{TextEncoder: typeof TextEncoder, TextDecoder: typeof TextDecoder}} Coders */
/** @typedef {[WebAssembly.Module, Crypto, Coders]} Parts */

// A module's memory never shrinks, so one that a hard position has grown beyond this is replaced.
const MOST_KEPT_BYTES = 64 << 20;
const SCRATCH_BYTES = 64 << 10;
const MOST_NUMBERS = 16;

/**
 * For what a host lacks. The name is put together so that bundlers leave it alone.
 * @param {string} name
 */
function fromNode(name) {
  const specifier = `node:${name}`;
  // A test runner's sandbox may not allow an import.
  return /** @type {any} */ (globalThis).process?.getBuiltinModule?.(specifier) ?? import(/* @vite-ignore */ /* webpackIgnore: true */ specifier);
}

/** @returns {Promise<Crypto>} */
async function findCrypto() {
  // Node 18 has no global one.
  return globalThis.crypto ?? (await fromNode("crypto")).webcrypto;
}

/** @param {Uint8Array} gzipped */
async function gunzip(gzipped) {
  // Under jsdom there may be no streams at all, and its Blob never has one.
  if (!globalThis.DecompressionStream) return new Uint8Array((await fromNode("zlib")).gunzipSync(gzipped));
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  const [plain] = await Promise.all([new Response(readable).arrayBuffer(), writer.write(gzipped), writer.close()]);
  return plain;
}

async function compile() {
  const text = atob(packed);
  const gzipped = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) gzipped[i] = text.charCodeAt(i);
  return WebAssembly.compile(await gunzip(gzipped));
}

/**
 * JSON would turn NaN into null, and so into a field that is not set.
 * @param {unknown} value
 */
export function toJson(value) {
  const json = JSON.stringify(value) ?? "null";
  if (!json.includes("null")) return json;
  return JSON.stringify(value, (key, item) => {
    if (typeof item === "number" && !Number.isFinite(item)) throw invalidArgument(key, `${item} is not a finite number`);
    return item;
  }) ?? "null";
}

/** One instance of the module. */
export class Instance {
  /** @type {WebAssembly.Memory} */
  #memory;
  #bytes = new Uint8Array();
  #view = new DataView(new ArrayBuffer(0));
  /** Room for two pointers that a call gives back. */
  #slots;
  #scratch;
  #numbersAt = 0;
  /** Room for the numbers that a call gives back. */
  numbers = new Float64Array();
  #encoder;
  #decoder;

  /**
   * @param {WebAssembly.Module} module
   * @param {Crypto} crypto
   * @param {Coders} coders
   */
  constructor(module, crypto, { TextEncoder, TextDecoder }) {
    this.#encoder = new TextEncoder();
    this.#decoder = new TextDecoder();
    const { exports } = new WebAssembly.Instance(module, this.#host(crypto));
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    /** The C interface, by its own names. */
    this.c = /** @type {Functions} */ (exports);
    this.#lookAtMemory();
    this.c._initialize();
    this.#slots = this.c.malloc(8);
    this.#scratch = this.c.malloc(SCRATCH_BYTES);
    this.#numbersAt = this.c.malloc(8 * MOST_NUMBERS);
    this.#lookAtMemory();
    /** The games that it holds, the least recently used first. @type {Map<object, number>} */
    this.games = new Map();
  }

  get memoryBytes() {
    return this.#bytes.length;
  }

  /** @param {Crypto} crypto */
  #host(crypto) {
    const NOT_SUPPORTED = 52;
    // A test's fake timers stop performance.now(), and with it a call would never time out. They leave these two alone.
    const { process } = /** @type {{process?: {versions?: {node?: string}, uptime: () => number}}} */ (globalThis);
    const realMilliseconds = process?.versions?.node ? () => 1000 * process.uptime() : () => new Event("").timeStamp;
    return {
      env: { emscripten_notify_memory_growth: () => this.#lookAtMemory() },
      wasi_snapshot_preview1: {
        /** @type {(clock: number, precision: bigint, at: number) => number} */
        clock_time_get: (_clock, _precision, at) => {
          const nanoseconds = realMilliseconds() * 1e6;
          this.#view.setUint32(at, nanoseconds >>> 0, true);
          this.#view.setUint32(at + 4, nanoseconds / 2 ** 32, true);
          return 0;
        },
        /** @type {(at: number, size: number) => number} */
        random_get: (at, size) => (crypto.getRandomValues(this.#bytes.subarray(at, at + size)), 0),
        /** @type {(count: number, size: number) => number} */
        environ_sizes_get: (count, size) => (this.#view.setUint32(count, 0), this.#view.setUint32(size, 0), 0),
        environ_get: () => 0,
        fd_write: () => NOT_SUPPORTED,
        proc_exit: () => {
          throw new WebAssembly.RuntimeError("it aborted");
        },
      },
    };
  }

  #lookAtMemory() {
    this.#bytes = new Uint8Array(this.#memory.buffer);
    this.#view = new DataView(this.#memory.buffer);
    this.numbers = new Float64Array(this.#memory.buffer, this.#numbersAt, MOST_NUMBERS);
  }

  /**
   * Runs `work` with the address of a copy of `text`.
   * @template Result
   * @param {string} text
   * @param {(address: number) => Result} work
   */
  withText(text, work) {
    const room = 3 * text.length + 1;
    const address = room <= SCRATCH_BYTES ? this.#scratch : this.c.malloc(room) >>> 0;
    if (address === 0) throw new NoguessError(8, "there is not enough memory");
    try {
      this.#bytes[address + this.#encoder.encodeInto(text, this.#bytes.subarray(address, address + room)).written] = 0;
      return work(address);
    } finally {
      if (address !== this.#scratch) this.c.noguess_free(address);
    }
  }

  /**
   * Gives `call` a place for its reply, and returns that text or throws that error.
   * @param {(reply: number) => number} call
   */
  reply(call) {
    const code = call(this.#slots);
    const address = this.#view.getUint32(this.#slots, true);
    const text = address === 0 ? "" : this.#decoder.decode(this.#bytes.subarray(address, this.#bytes.indexOf(0, address)));
    this.c.noguess_free(address);
    if (code === 0) return text;
    if (text === "") throw new NoguessError(code, "there is not enough memory");
    const { message, details } = JSON.parse(text);
    throw new NoguessError(code, message, details[0].reason, details[0].metadata.field);
  }

  /**
   * @param {string} board In JSON.
   * @param {boolean} strict
   */
  newGame(board, strict) {
    const make = strict ? this.c.noguess_game_new_strict : this.c.noguess_game_new;
    this.withText(board, (address) => this.reply((error) => make(address, this.#slots + 4, error)));
    return this.#view.getUint32(this.#slots + 4, true);
  }

  /**
   * It is good until the next call. The largest board has fewer cells than the scratch has bytes.
   * @param {number} game
   */
  faces(game) {
    this.c.noguess_game_faces(game, this.#scratch, SCRATCH_BYTES);
    return this.#bytes.subarray(this.#scratch, this.#scratch + SCRATCH_BYTES);
  }
}

/** An instance that is replaced when it has stopped, or grown large. */
export class Engine {
  /** @type {Promise<Parts> | undefined} */
  static #loading;
  #parts;
  /** @type {Instance | undefined} */
  #instance;

  static async load() {
    return new Engine(await (Engine.#loading ??= Promise.all([compile(), findCrypto(), "TextEncoder" in globalThis ? globalThis : fromNode("util")])));
  }

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#instance = new Instance(...parts);
  }

  get memoryBytes() {
    return this.#instance?.memoryBytes ?? 0;
  }

  /**
   * @template Result
   * @param {(instance: Instance) => Result} work
   */
  run(work) {
    const instance = (this.#instance ??= new Instance(...this.#parts));
    try {
      return work(instance);
    } catch (error) {
      if (error instanceof NoguessError) throw error;
      // The module has no exceptions. It stops where C++ would throw one, which is for lack of memory.
      this.#instance = undefined;
      throw Object.assign(new NoguessError(8, "the module has stopped, most likely for lack of memory"), { cause: error });
    } finally {
      if (instance.memoryBytes > MOST_KEPT_BYTES) this.#instance = undefined;
    }
  }
}
