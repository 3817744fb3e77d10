// What flows through pipes and files. Nothing is written to disk.

import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { NamedBytes } from "../filecheck/index.js";
import { needs, type Outcome } from "../outcome.js";
import { attempt } from "../user-error.js";

export interface Content {
  bytes: Uint8Array;
  /** The real text may have more lines among these: mlir-opt's notes that quote an op. */
  lacksLines?: boolean;
}

/** A function, so that IR is printed only if it is read. An outcome says why it is not known. */
export type Stream = () => Content | Outcome;

/** Ends a program at once, such as one whose input is not known. */
export class Stop extends Error {
  constructor(readonly outcome: Outcome) {
    super(outcome.reason);
  }
}

const NULL_DEVICE = "/dev/null";
const MAX_BYTES = 256 * 2 ** 20;
const TOO_LARGE = needs("more than the limit of 256 MiB in a file or pipe");
export const MISSING_NOTES = needs("the notes in which mlir-opt quotes an op");

export const streamOf =
  (text: string): Stream =>
  () => ({ bytes: Buffer.from(text) });
export const EMPTY = streamOf("");

export function once<Result>(work: () => Result): () => Result {
  let result: Result | undefined;
  return () => {
    result ??= work();
    return result;
  };
}

export function contentOf(stream: Stream): Content {
  const content = stream();
  if ("status" in content) throw new Stop(content);
  return content;
}

export function exactBytesOf(stream: Stream): Uint8Array {
  const { bytes, lacksLines } = contentOf(stream);
  if (lacksLines) throw new Stop(MISSING_NOTES);
  return bytes;
}

export function concatenate(streams: Stream[]): Stream {
  const parts = streams.map((stream) => stream());
  const unknown = parts.find((part) => "status" in part);
  if (unknown) return () => unknown;
  const known = parts as Content[];
  if (known.reduce((sum, { bytes }) => sum + bytes.length, 0) > MAX_BYTES) return () => TOO_LARGE;
  const bytes = Buffer.concat(known.map((part) => part.bytes));
  const lacksLines = known.some((part) => part.lacksLines);
  return () => ({ bytes, lacksLines });
}

/** Both outputs of a program in one place. Their order depends on its buffers. */
export function interleave(first: Stream, second: Stream): Stream {
  return () => {
    const [a, b] = [first(), second()];
    if ("status" in a) return a;
    if ("status" in b || a.bytes.length === 0) return b;
    return b.bytes.length === 0 ? a : needs("the order of IR and messages in one stream");
  };
}

/** The files that one test sees: those on disk, under those that it has written. */
export class Files {
  /** lit's %s, %S and %t. */
  readonly testPath: string;
  readonly folder: string;
  readonly temporary: string;
  readonly #written = new Map<string, Stream>();
  #doubt: Outcome | undefined;

  constructor(private readonly test: NamedBytes) {
    this.testPath = resolve(test.name);
    this.folder = dirname(this.testPath);
    this.temporary = join(this.folder, "Output", `${basename(test.name)}.tmp`);
  }

  isTest(path: string): boolean {
    return resolve(this.folder, path) === this.testPath;
  }

  /** What messages call it. */
  nameOf(path: string): string {
    return this.isTest(path) ? this.test.name : path.replace(this.temporary, "%t");
  }

  /** After a command that was not followed, any other file may hold anything. */
  doubt(cause: Outcome): void {
    this.#doubt ??= cause;
    this.#written.clear();
  }

  read(name: string): Stream {
    const path = resolve(this.folder, name);
    if (path === this.testPath) return () => this.test;
    if (path === NULL_DEVICE) return EMPTY;
    const written = this.#written.get(path);
    if (written) return written;
    const doubt = /[*?]/.test(name) ? needs(`the files that match ${name}`) : this.#doubt;
    if (doubt) return () => doubt;
    return attempt(`read ${this.nameOf(name)}`, (): Stream => {
      // What an earlier run of lit has left there does not count.
      if (path.startsWith(this.temporary)) throw new Error("no RUN line has written it");
      const stats = statSync(path);
      if (!stats.isFile()) return () => needs(`to read ${name}, which is not a regular file`);
      if (stats.size > MAX_BYTES) return () => TOO_LARGE;
      const bytes = readFileSync(path);
      return () => ({ bytes });
    });
  }

  truncate(name: string): void {
    const path = resolve(this.folder, name);
    if (this.#written.has(path)) this.#written.set(path, EMPTY);
  }

  write(name: string, stream: Stream, appends = false): void {
    const path = resolve(this.folder, name);
    if (path === NULL_DEVICE) return;
    if (dirname(path) !== dirname(this.temporary) || !path.startsWith(this.temporary)) {
      const outcome = needs(`to write ${this.nameOf(name)}`);
      this.doubt(outcome);
      throw new Stop(outcome);
    }
    const doubt = this.#doubt;
    const earlier = this.#written.get(path) ?? (doubt ? () => doubt : EMPTY);
    this.#written.set(path, appends ? concatenate([earlier, stream]) : stream);
  }
}
