// Share links. They are a stored format, described in docs/links.md: what opens today opens for ever.

import type { Options, SymbolKey } from "../api/index.js";
import { CHOICES } from "../api/index.js";

export interface SharedState {
  source: string;
  options: Options;
  /** The table that symbol-dce runs on. */
  anchor?: SymbolKey;
  /** `symbol` is the selected symbol's path. */
  view?: { symbol?: string[]; panel?: string };
}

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

  constructor(readonly reason: keyof typeof MESSAGES) {
    super(MESSAGES[reason]);
  }
}

const LINK = /^(?:(?:https?|file):\/\/[^#]*)?#(?:src|v(\d+))=/;

/** Whether a URL or a `#` fragment claims to hold IR. It may still fail to decode. */
export function isLink(hashOrUrl: string): boolean {
  return LINK.test(hashOrUrl);
}

/** Gives the fragment, `#v1=...`. Throws a LinkError if the state is too large to be opened again. */
export async function encodeLink({ source, options, anchor, view }: SharedState): Promise<string> {
  const json = new Blob([JSON.stringify({ source, options, anchor, view })]);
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
      const atEnd = /^(?:%[0-9a-f]?)?$/i.test(payload.slice(offset + escapes.length));
      throw new LinkError(atEnd ? "cut-off" : "corrupt");
    }
  });
}

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(payload: string): Uint8Array<ArrayBuffer> {
  // Mail wraps long lines, and prose puts punctuation after a link.
  const text = payload.replace(/\s|%20|%0A|%0D/gi, "").replace(/[.,;:!?)\]>'"…]{1,8}$/, "");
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

function readState(json: unknown): SharedState {
  const { source, options, anchor, view } = readFields<SharedState>(json, {
    source: isString,
    options: isObject,
    anchor: (value) => isString(value) || Number.isInteger(value),
    view: isObject,
  });
  if (source === undefined) throw new LinkError("corrupt");
  const state: SharedState = { source, options: readOptions(options ?? {}) };
  if (anchor !== undefined) state.anchor = anchor;
  if (view) state.view = readFields<typeof view>(view, { symbol: isPath, panel: isString });
  return state;
}

function readOptions(json: unknown): Options {
  return readFields<Options>(json, {
    order: isChoice(CHOICES.order),
    visibility: isChoice(CHOICES.visibility),
    syntax: isChoice(CHOICES.syntax),
    unknownOps: isChoice(CHOICES.unknownOps),
    definitions: isString,
    splitInputFile: isBoolean,
    verifyDiagnostics: isBoolean,
  });
}
