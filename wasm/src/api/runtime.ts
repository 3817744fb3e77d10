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

/** These change nothing in a document, so the last one can answer them without being read again. */
const QUESTIONS: Method[] = ["describeOp", "explainSymbol", "explainUse", "callGraph", "complete"];
/** Each answer stays in the document's memory until it is closed. */
const QUESTIONS_PER_DOCUMENT = 200;

export interface Request {
  method: Method;
  source: Source;
  options: Options;
  key?: string;
  anchor?: string;
  text?: Source;
  at?: number | undefined;
}

/** `text` is the second of two files if `isPair`, and else the folder of each dump. */
export interface LogRequest {
  source: Source;
  text: Source;
  options: Options;
  isPair?: boolean;
  /** Asks for the module at this step, and not for the steps. */
  step?: number;
  onProgress?: ((fraction: number) => void) | undefined;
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
  openTimeline(request: number, isPair: boolean): number;
  readStep(timeline: number): number;
  reportTimeline(timeline: number, request: number, asModule: boolean): void;
  closeTimeline(timeline: number): void;
  ranOutOfMemory(): number;
  resume(body: number, argument: number): void;
}

type Reader<Result> = (answer: unknown, wasm: Exports, document: number, request: number) => Result;
type Text = [address: number, length: number];

const PADDING = 16;
const SOURCE_LIMIT = 128 * 2 ** 20;
const LOG_LIMIT = 2 ** 30;
/** Wasm memory never shrinks, so an instance that has grown past this is replaced. */
const KEPT_MEMORY = 512 * 2 ** 20;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

function choice(options: Options, name: keyof typeof CHOICES): number {
  const given = options[name] ?? null;
  if (given === null) return 0;
  const values: readonly string[] = CHOICES[name];
  const index = values.indexOf(given);
  if (index >= 0) return index;
  const wanted = values.map((value) => `"${value}"`).join(", ");
  throw new TypeError(`${name} must be one of ${wanted}, not ${JSON.stringify(options[name])}`);
}

const ESCAPE = Symbol("escape");

/** An instance, and the document that it has open. */
interface Session {
  wasm: Exports;
  kept?: Kept | undefined;
}

interface Kept {
  source: Source;
  definitions: string;
  /** The options that the document was opened with. */
  settings: number[];
  document: number;
  texts: [source: Text, definitions: Text];
  questionsLeft: number;
}

/** WebAssembly has no longjmp, so the engine leaves a call by an exception of the host's. */
export function hostImports(exports: () => WebAssembly.Exports): WebAssembly.Imports {
  return {
    host: {
      try(body: number, argument: number): boolean {
        try {
          (exports() as unknown as Exports).resume(body, argument);
          return true;
        } catch (error) {
          if (error === ESCAPE) return false;
          throw error;
        }
      },
      throw(): never {
        throw ESCAPE;
      },
    },
  };
}

function start(instance: WebAssembly.Instance): Session {
  const wasm = instance.exports as unknown as Exports;
  wasm._initialize();
  return { wasm };
}

function restart(module: WebAssembly.Module): Session {
  const instance: WebAssembly.Instance = new WebAssembly.Instance(
    module,
    hostImports(() => instance.exports),
  );
  return start(instance);
}

export class Runtime {
  #module: WebAssembly.Module;
  #session: Session | null;

  constructor(module: WebAssembly.Module, instance: WebAssembly.Instance) {
    this.#module = module;
    this.#session = start(instance);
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

  /** Null if there is no such step. */
  readLog<Answer>(request: LogRequest): Answer | null {
    return this.#run(request.options, (session, settings) => readLog(session, request, settings));
  }

  #call<Result>(request: Request, read: Reader<Result>): Result {
    return this.#run(request.options, (session, settings) =>
      exchange(session, request, settings, read),
    );
  }

  #run<Result>(options: Options, work: (session: Session, settings: number[]) => Result): Result {
    const settings = [
      choice(options, "order"),
      choice(options, "visibility"),
      choice(options, "syntax"),
      choice(options, "unknownOps"),
      options.splitInputFile ? 1 : 0,
      options.verifyDiagnostics ? 1 : 0,
      options.strict ? 1 : 0,
    ];
    const session = this.#session ?? restart(this.#module);
    // If anything throws, the instance is left half-way, and the next call starts a new one.
    this.#session = null;
    try {
      const result = work(session, settings);
      if (session.wasm.memory.buffer.byteLength <= KEPT_MEMORY) this.#session = session;
      return result;
    } catch (error) {
      throw session.wasm.ranOutOfMemory() ? new OutOfMemory() : error;
    }
  }
}

function canAnswer(kept: Kept, request: Request, settings: number[]): boolean {
  return (
    QUESTIONS.includes(request.method) &&
    kept.questionsLeft > 0 &&
    kept.settings.join() === settings.join() &&
    kept.source === request.source &&
    kept.definitions === (request.options.definitions ?? "")
  );
}

/** Bytes may be changed by their owner, and matching markers replaces a document's diagnostics. */
function canKeep({ method, source, options }: Request): boolean {
  const isPlainCheck = method === "check" && !options.verifyDiagnostics;
  return typeof source === "string" && (isPlainCheck || QUESTIONS.includes(method));
}

function closeKept(session: Session): void {
  if (!session.kept) return;
  session.wasm.close(session.kept.document);
  for (const [address] of session.kept.texts) session.wasm.release(address);
  session.kept = undefined;
}

function exchange<Result>(
  session: Session,
  request: Request,
  settings: number[],
  read: Reader<Result>,
): Result {
  const { wasm } = session;
  if (session.kept && !canAnswer(session.kept, request, settings)) closeKept(session);
  const { source, options } = request;
  const { definitions = "" } = options;
  session.kept ??= {
    source,
    definitions,
    settings,
    document: 0,
    texts: [write(wasm, source), writeIfAny(wasm, definitions)],
    questionsLeft: QUESTIONS_PER_DOCUMENT,
  };
  const { kept } = session;
  const [ownText, ownDefinitions] = kept.texts;
  const isAscii =
    typeof source === "string" &&
    ownText[1] === source.length &&
    ownDefinitions[1] === definitions.length;
  const extras = [request.key, request.anchor, request.text].map((text) => writeIfAny(wasm, text));
  const words = ownText.concat(
    ownDefinitions,
    ...extras,
    Number(isAscii),
    settings,
    METHODS.indexOf(request.method),
    Math.min(request.at ?? -1, SOURCE_LIMIT),
    kept.document,
  );
  const address = writeRequest(wasm, words);
  kept.document = wasm.answer(address);
  kept.questionsLeft--;
  const result = read(readAnswer(wasm, address, words), wasm, kept.document, address);

  wasm.release(address);
  for (const [text] of extras) wasm.release(text);
  if (!canKeep(request)) closeKept(session);
  return result;
}

function readLog<Answer>(session: Session, request: LogRequest, settings: number[]): Answer | null {
  const { wasm } = session;
  const { source, options, step, isPair = false } = request;
  closeKept(session);
  const texts = [source, options.definitions ?? "", "", "", request.text].map((text) =>
    write(wasm, text, LOG_LIMIT),
  );
  if (texts.some(([, length]) => length > LOG_LIMIT))
    throw new RangeError("the log is longer than the limit of 1 GiB");
  const words = [...texts.flat(), 0, ...settings, 0, -1, 0];
  const address = writeRequest(wasm, words);
  const timeline = wasm.openTimeline(address, isPair);
  let count = 0;
  for (; step === undefined || count <= step; count++) {
    const done = wasm.readStep(timeline);
    if (done === 0) break;
    request.onProgress?.(done / (texts[0]?.[1] ?? done));
  }
  const hasAnswer = step === undefined || count > step;
  if (hasAnswer) wasm.reportTimeline(timeline, address, step !== undefined);
  const answer = hasAnswer ? (readAnswer(wasm, address, words) as Answer) : null;

  wasm.closeTimeline(timeline);
  wasm.release(address);
  for (const [text] of texts) wasm.release(text);
  return answer;
}

/** With room for the answer. */
function writeRequest(wasm: Exports, words: number[]): number {
  const address = wasm.allocate(4 * (words.length + 2));
  new Int32Array(wasm.memory.buffer, address).set(words);
  return address;
}

function readAnswer(wasm: Exports, address: number, words: number[]): unknown {
  const [json = 0, length] = new Uint32Array(wasm.memory.buffer, address + 4 * words.length, 2);
  return JSON.parse(decoder.decode(new Uint8Array(wasm.memory.buffer, json, length)));
}

function writeIfAny(wasm: Exports, text: Source | undefined): Text {
  return text?.length ? write(wasm, text) : [0, 0];
}

/** Text past the limit is not copied: the engine refuses it by its length alone. */
function write(wasm: Exports, text: Source, limit = SOURCE_LIMIT): Text {
  if (text.length > limit) return [wasm.allocate(PADDING), text.length];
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
