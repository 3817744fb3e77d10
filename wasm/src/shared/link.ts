// Share links. They are a stored format, described in docs/links.md: what opens today opens for ever.

import type { Options, SymbolKey } from "../api/index.js";
import { CHOICES } from "../api/index.js";

export interface SharedState {
  source: string;
  options: Options;
  /** The table that symbol-dce runs on. */
  anchor?: SymbolKey;
  view?: View;
  /** Lessons and work on them, as lessons/course.ts reads them. */
  course?: object;
}

/** What the sender was looking at. Things are named by their offset in the source, which no release changes. */
export interface View {
  panel?: string;
  /** The selected symbol's path. `selection` is more exact, and wins. */
  symbol?: string[];
  /** The name that starts at `at`. The ops that use one alias share its names, so `nth` counts those. */
  selection?: { at: number; nth?: number };
  cursor?: TextSelection;
  definitionsCursor?: TextSelection;
  /** The step that the trace of the whole module is at. */
  step?: StepKey;
  callsOnly?: boolean;
  /** The graph's folded tables: a named one by its path, any other by its index. */
  folded?: string[];
  camera?: Camera;
}

export type TextSelection = [anchor: number, head: number];

/** A later release may have more steps, so the op that is looked at and the name are kept too. */
export interface StepKey {
  index: number;
  at?: number;
  name?: string;
}

/** A graph is laid out anew for each pane, so its view is told by where one item is on the screen. */
export interface Camera {
  /** The item. Without one, the whole graph is fitted to the pane. */
  at?: number;
  /** From the pane's centre to the item's top left corner, in pixels. */
  x?: number;
  y?: number;
  scale?: number;
}

/** Chat and mail programs start to cut links off about here. */
export const SAFE_LINK_LENGTH = 2000;
/** Chromium refuses a longer URL. */
export const MAX_URL_LENGTH = 2 * 2 ** 20 - 100;

const VERSION = 1;
const MAX_INFLATED_BYTES = 8 * 2 ** 20;
/** The compressed size comes first, which tells a link that was cut off from one that was altered. */
const SIZE_BYTES = 3;

const MESSAGES = {
  "cut-off": "This link is cut off: its end is missing. Copy the whole link again.",
  corrupt: "This link is corrupt: its content cannot be read. Copy the link again.",
  "newer-version": "This link is from a newer version of Symscope. Update Symscope to open it.",
  "too-large": "This link inflates past 8 MiB, which is the most that a link may hold.",
};

/** Its message is written for the user. */
export class LinkError extends Error {
  override readonly name = "LinkError";

  constructor(
    readonly reason: keyof typeof MESSAGES,
    message = MESSAGES[reason],
  ) {
    super(message);
  }
}

const LINK = /^(?:(?:https?|file):\/\/[^#]*)?#(?:src|v(\d+))=/;

/** Whether a URL or a `#` fragment claims to hold IR. It may still fail to decode. */
export function isLink(hashOrUrl: string): boolean {
  return LINK.test(hashOrUrl);
}

/** Gives the fragment, `#v1=...`. Throws a LinkError if the state is too large to be opened again. */
export async function encodeLink(state: SharedState): Promise<string> {
  const { source, options, anchor, view, course } = state;
  const json = new Blob([JSON.stringify({ source, options, anchor, view, course })]);
  if (json.size > MAX_INFLATED_BYTES) throw new LinkError("too-large");
  const stream = json.stream().pipeThrough(new CompressionStream("deflate"));
  const deflated = new Uint8Array(await new Response(stream).arrayBuffer());
  const size = Uint8Array.of(deflated.length >> 16, deflated.length >> 8, deflated.length);
  return `#v${VERSION}=${toBase64Url(size)}${toBase64Url(deflated)}`;
}

/** Reads `#v1=...` or `#src=...`, alone or at the end of a URL. Throws only LinkError. */
export async function decodeLink(hashOrUrl: string): Promise<SharedState> {
  const match = LINK.exec(hashOrUrl);
  if (!match) throw new LinkError("corrupt");
  const [prefix, version] = match;
  const payload = hashOrUrl.slice(prefix.length);
  if (version === undefined) return { source: decodePercents(payload), options: {} };
  if (Number(version) !== VERSION) {
    throw new LinkError(Number(version) > VERSION ? "newer-version" : "corrupt");
  }
  try {
    return readState(JSON.parse(await inflate(unframe(fromBase64Url(payload)))));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError("corrupt");
  }
}

/** A `%` that starts no escape stays, as browsers leave it: people type `#src=return %x`. */
function decodePercents(payload: string): string {
  return payload.replace(/(?:%[0-9a-f]{2})+/gi, (escapes: string, offset: number) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      const rest = payload.slice(offset + escapes.length);
      // Programs write escapes in upper case, so `%c2` is a value's name even at the very end.
      if (/^(?:%[0-9A-F]?)?$/.test(rest) && !/[a-f]/.test(escapes)) throw new LinkError("cut-off");
      const start = offset + escapes.search(/%[89a-f]/i);
      throw new LinkError("corrupt", `This link cannot be read. ${percentAdvice(payload, start)}`);
    }
  });
}

function percentAdvice(payload: string, offset: number): string {
  const name = /^.\w{2,40}/.exec(payload.slice(offset))?.[0] ?? "%";
  return `In a URL, % starts an escape, so ${name} is not the name that it looks like. Write each % of the IR as %25, as in %25${name.slice(1)}.`;
}

/** Escapes that no program writes: of a letter, a digit, or a control character that text does not have. */
const UNLIKELY_ESCAPE = /%(?:0[0-8BCEF]|1[\dAC-F]|3\d|[46][1-9A-F]|[57][\dA])/i;

/** Whether a last `>` or `"` has a partner on its line. */
function closesSomething(payload: string): boolean {
  const line = payload.split(/%0A/i).at(-1) ?? "";
  if (/(?:%3E|>)$/i.test(line)) return /%3C|</i.test(line);
  return line.split(/%22|"/).length % 2 === 1;
}

/** Why a `#src=` link that opens may not hold what its author meant. It has no checksum to tell. */
export function linkCaveat(hashOrUrl: string): string | undefined {
  const [prefix, version] = LINK.exec(hashOrUrl) ?? [];
  if (prefix === undefined || version !== undefined) return undefined;
  const payload = hashOrUrl.slice(prefix.length);
  if (/(?:…|%E2%80%A6)$/i.test(payload))
    return "This link ends in …, so it is probably cut off. Copy the whole link again.";
  if (/(?:%0A|%7D|[})])(?:%3E|%22|[>"])$/i.test(payload) && !closesSomething(payload))
    return "This link's last character may belong to the text around the link. If so, delete it from the source.";
  const offset = payload.search(UNLIKELY_ESCAPE);
  if (offset < 0) return undefined;
  return `This link's source may be garbled. ${percentAdvice(payload, offset)}`;
}

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(payload: string): Uint8Array<ArrayBuffer> {
  // Mail wraps long lines, prose puts punctuation after a link, and a browser escapes both.
  const text = decodePercents(payload)
    .replace(/\s/g, "")
    .replace(/[\p{Pe}\p{Pf}.,;:!?<>'"`*…].*/u, "");
  // A cut can leave a last character that holds no whole byte.
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text;
  const binary = atob(whole.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

function unframe(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const size = bytes.subarray(0, SIZE_BYTES).reduce((sum, byte) => sum * 256 + byte, 0);
  const deflated = bytes.subarray(SIZE_BYTES);
  const [method, flags] = deflated;
  if (method === undefined || flags === undefined) throw new LinkError("cut-off");
  const hasZlibHeader = method % 16 === 8 && (method * 256 + flags) % 31 === 0;
  if (!hasZlibHeader || deflated.length > size) throw new LinkError("corrupt");
  if (deflated.length < size) throw new LinkError("cut-off");
  return deflated;
}

async function inflate(deflated: Uint8Array<ArrayBuffer>): Promise<string> {
  const reader = inSlices(deflated).pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_INFLATED_BYTES) {
      await reader.cancel();
      throw new LinkError("too-large");
    }
    text += decoder.decode(part.value, { stream: true });
  }
  return text + decoder.decode();
}

/** A browser inflates each slice whole, by up to a thousand times, before we can count the bytes. */
function inSlices(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      controller.enqueue(bytes.subarray(offset, offset + 4096));
      offset += 4096;
      if (offset >= bytes.length) controller.close();
    },
  });
}

type Test = (value: unknown) => boolean;

const isString: Test = (value) => typeof value === "string";
const isBoolean: Test = (value) => typeof value === "boolean";
const isCount: Test = (value) => Number.isInteger(value) && (value as number) >= 0;
const isTextSelection: Test = (value) =>
  Array.isArray(value) && value.length === 2 && value.every(isCount);
const isPath: Test = (value) => Array.isArray(value) && value.every(isString);
const isObject: Test = (value) => value instanceof Object && !Array.isArray(value);

/** Copies the fields that have a test. Others are dropped, so that the format can gain fields. */
function readFields<T>(json: unknown, tests: Record<keyof T, Test>): Partial<T> {
  if (!isObject(json)) throw new LinkError("corrupt");
  const fields: Partial<T> = {};
  for (const name of Object.keys(tests) as (keyof T)[]) {
    const value = (json as T)[name];
    if (value === undefined) continue;
    if (!tests[name](value)) throw new LinkError("corrupt");
    fields[name] = value;
  }
  return fields;
}

function isChoice(choices: readonly unknown[]): Test {
  return (value) => {
    if (isString(value) && !choices.includes(value)) throw new LinkError("newer-version");
    return isString(value);
  };
}

export function readState(json: unknown): SharedState {
  const { source, options, anchor, view, course } = readFields<SharedState>(json, {
    source: isString,
    options: isObject,
    anchor: (value) => isString(value) || Number.isInteger(value),
    view: isObject,
    course: isObject,
  });
  if (source === undefined) throw new LinkError("corrupt");
  const state: SharedState = { source, options: readOptions(options ?? {}) };
  if (anchor !== undefined) state.anchor = anchor;
  if (view) state.view = readView(view);
  if (course) state.course = course;
  return state;
}

function hasFields<T>(tests: Record<keyof T, Test>, required?: keyof T): Test {
  return (value) => {
    const fields = readFields<T>(value, tests);
    return required === undefined || required in fields;
  };
}

function readView(json: unknown): View {
  return readFields<View>(json, {
    panel: isString,
    symbol: isPath,
    selection: hasFields({ at: isCount, nth: isCount }, "at"),
    cursor: isTextSelection,
    definitionsCursor: isTextSelection,
    step: hasFields({ index: isCount, at: isCount, name: isString }, "index"),
    callsOnly: isBoolean,
    folded: isPath,
    camera: hasFields({
      at: isCount,
      x: Number.isFinite,
      y: Number.isFinite,
      scale: Number.isFinite,
    }),
  });
}

function readOptions(json: unknown): Options {
  return readFields<Omit<Options, "strict">>(json, {
    order: isChoice(CHOICES.order),
    visibility: isChoice(CHOICES.visibility),
    syntax: isChoice(CHOICES.syntax),
    unknownOps: isChoice(CHOICES.unknownOps),
    definitions: isString,
    splitInputFile: isBoolean,
    verifyDiagnostics: isBoolean,
  });
}
