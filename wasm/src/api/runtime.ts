// The boundary with WebAssembly: one request in, one answer out. No pointer leaves this file.

import { unpackAnalysis } from "./analysis.js";
import { CHOICES } from "./choices.js";
import type { Analysis, Options, Report, Source } from "./types.js";

/** In the order of `writers` in exports.c. */
const METHODS = [
  "check",
  "trace",
  "describeOp",
  "explainSymbol",
  "explainUse",
  "callGraph",
  "complete",
  "dce",
  "privatize",
  "rename",
  "setVisibility",
  "reduce",
  "updateMarkers",
  "print",
  "wantsSplit",
  "spellName",
] as const;

export type Method = (typeof METHODS)[number];

export interface Request {
  method: Method;
  source: Source;
  options: Options;
  key?: string;
  anchor?: string;
  text?: Source;
  at?: number | undefined;
}

export type SymbolData = Omit<Analysis, keyof Report>;

export class OutOfMemory extends Error {}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): number;
  release(address: number): void;
  answer(request: number): number;
  analysis(document: number, request: number): number;
  close(document: number): void;
  ranOutOfMemory(): number;
}

type Reader<Result> = (answer: unknown, wasm: Exports, document: number, request: number) => Result;
type Text = [address: number, length: number];

const PADDING = 16;
const SOURCE_LIMIT = 128 * 2 ** 20;
/** Wasm memory never shrinks, so an instance that has grown past this is replaced. */
const KEPT_MEMORY = 512 * 2 ** 20;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

function choice(options: Options, name: keyof typeof CHOICES): number {
  const values: readonly string[] = CHOICES[name];
  const index = values.indexOf(options[name] ?? CHOICES[name][0]);
  if (index >= 0) return index;
  const wanted = values.map((value) => `"${value}"`).join(", ");
  throw new TypeError(`${name} must be one of ${wanted}, not ${JSON.stringify(options[name])}`);
}

function start(instance: WebAssembly.Instance): Exports {
  const exports = instance.exports as unknown as Exports;
  exports._initialize();
  return exports;
}

export class Runtime {
  #module: WebAssembly.Module;
  #exports: Exports | null;

  constructor(module: WebAssembly.Module, instance: WebAssembly.Instance) {
    this.#module = module;
    this.#exports = start(instance);
  }

  ask<Answer>(request: Request): Answer {
    return this.#call(request, (answer) => answer as Answer);
  }

  /** The symbol data is null if the anchor names no table. */
  analyze(request: Request): [Report, SymbolData | null] {
    return this.#call(request, (report, wasm, document, address) => {
      const packed = wasm.analysis(document, address);
      return [report as Report, packed ? unpackAnalysis(wasm.memory.buffer, packed) : null];
    });
  }

  #call<Result>(request: Request, read: Reader<Result>): Result {
    const { options } = request;
    const numbers = [
      ...(["order", "visibility", "syntax", "unknownOps"] as const).map((name) =>
        choice(options, name),
      ),
      options.splitInputFile ? 1 : 0,
      options.verifyDiagnostics ? 1 : 0,
      options.strict ? 1 : 0,
      METHODS.indexOf(request.method),
      Math.min(request.at ?? -1, SOURCE_LIMIT),
    ];
    const wasm = this.#exports ?? start(new WebAssembly.Instance(this.#module));
    // If anything throws, the instance is left half-way, and the next call starts a new one.
    this.#exports = null;
    try {
      const result = exchange(wasm, request, numbers, read);
      if (wasm.memory.buffer.byteLength <= KEPT_MEMORY) this.#exports = wasm;
      return result;
    } catch (error) {
      throw wasm.ranOutOfMemory() ? new OutOfMemory() : error;
    }
  }
}

function exchange<Result>(
  wasm: Exports,
  request: Request,
  numbers: number[],
  read: Reader<Result>,
): Result {
  const texts = [
    request.source,
    request.options.definitions,
    request.key,
    request.anchor,
    request.text,
  ];
  const written = texts.map((text) => write(wasm, text ?? ""));
  const isAscii =
    typeof request.source === "string" &&
    written.every(([, length], i) => length === (texts[i] ?? "").length);
  const words = [...written.flat(), Number(isAscii), ...numbers];
  const address = wasm.allocate(4 * (words.length + 2));
  new Int32Array(wasm.memory.buffer, address).set(words);
  const document = wasm.answer(address);
  const [json = 0, length] = new Uint32Array(wasm.memory.buffer, address + 4 * words.length, 2);
  const answer = JSON.parse(decoder.decode(new Uint8Array(wasm.memory.buffer, json, length)));
  const result = read(answer, wasm, document, address);

  wasm.close(document);
  wasm.release(address);
  for (const [text] of written) wasm.release(text);
  return result;
}

/** Text past the limit is not copied: the engine refuses it by its length alone. */
function write(wasm: Exports, text: Source): Text {
  if (text.length > SOURCE_LIMIT) return [wasm.allocate(PADDING), text.length];
  if (typeof text !== "string") {
    const address = wasm.allocate(text.length + PADDING);
    new Uint8Array(wasm.memory.buffer, address, text.length + PADDING)
      .fill(0, text.length)
      .set(text);
    return [address, text.length];
  }
  for (let room = text.length; ; ) {
    const address = wasm.allocate(room + PADDING);
    const bytes = new Uint8Array(wasm.memory.buffer, address, room + PADDING);
    const { read, written } = encoder.encodeInto(text, bytes.subarray(0, room));
    if (read === text.length) {
      bytes.fill(0, written, written + PADDING);
      return [address, written];
    }
    wasm.release(address);
    room = written + encoder.encode(text.slice(read)).length;
  }
}
