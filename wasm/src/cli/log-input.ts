// A pass log from a file, standard input, a link, or the folder of --mlir-print-ir-tree-dir.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { Engine, TimelineOptions } from "../api/index.js";
import { type Arguments, attempt, readSettings, UserError } from "../lit/index.js";
import { isFile, readInput } from "./input.js";

export interface Log {
  name: string;
  bytes: Uint8Array;
  options: TimelineOptions;
  /** A line of `bytes`, in the file that it came from. */
  placeOf(line: number): { file: string; line: number };
}

/** `2_0_cse.mlir` is an op's first dump after the second of the op around it. */
const DUMP_FILE = /^((?:\d+_)+).*\.mlir$/;

export async function readLog(engine: Engine, args: Arguments): Promise<Log> {
  const name = args.operands[0] ?? "-";
  if (!isFile(name)) {
    const { source, options } = await readInput(engine, args);
    return { ...source, options, placeOf: (line) => ({ file: source.name, line }) };
  }
  const { options } = readSettings(args);
  return attempt(`read ${name}`, () => statSync(name)).isDirectory()
    ? readTree(name, options)
    : { name, bytes: readBytes(name), options, placeOf: (line) => ({ file: name, line }) };
}

/** Not decoded, since the text would take as much memory again. */
function readBytes(path: string): Buffer {
  return attempt(`read ${path}`, () => readFileSync(path));
}

function readTree(name: string, options: TimelineOptions): Log {
  const paths = attempt(`read ${name}`, () =>
    readdirSync(name, { recursive: true, encoding: "utf8" }),
  );
  const files = paths
    .flatMap((path) => {
      const counts = DUMP_FILE.exec(basename(path))?.[1]?.split("_").slice(0, -1).map(Number);
      return counts ? [{ path, counts, bytes: readBytes(join(name, path)) }] : [];
    })
    .filter(({ bytes }) => bytes.length > 0)
    .sort((a, b) => compareCounts(a.counts, b.counts) || (a.path < b.path ? -1 : 1));
  if (files.length === 0)
    throw new UserError(`${name} has no file of --mlir-print-ir-tree-dir, such as 0_cse.mlir`);
  let next = 1;
  const starts = files.map(({ path, bytes }) => {
    const first = next;
    for (let at = bytes.indexOf("\n"); at >= 0; at = bytes.indexOf("\n", at + 1)) next++;
    return { file: join(name, path), first };
  });
  return {
    name,
    bytes: Buffer.concat(files.map(({ bytes }) => bytes)),
    options: { ...options, folders: files.map(({ path }) => dirname(path).replaceAll(sep, "/")) },
    placeOf(line) {
      const { file = name, first = 1 } = starts.findLast((start) => start.first <= line) ?? {};
      return { file, line: line - first + 1 };
    },
  };
}

/** An op's dump comes before those inside it that count it. */
function compareCounts(a: number[], b: number[]): number {
  const at = a.findIndex((count, index) => count !== b[index]);
  return at < 0 ? a.length - b.length : (a[at] ?? 0) - (b[at] ?? -1);
}
