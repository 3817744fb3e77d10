// Files, as bytes for the engine and as text for people.

import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { decodeText } from "../api/index.js";
import type { NamedText } from "../shared/index.js";
import { attempt, UserError } from "./user-error.js";

export interface TextFile extends NamedText {
  bytes: Uint8Array;
}

const BYTECODE_MAGIC = Buffer.from("4d4cef52", "hex");

export function readTextFile(path: string): TextFile {
  const bytes = attempt(`read ${path}`, () => fs.readFileSync(path));
  return decodeFile(path, bytes);
}

export function isBytecode(bytes: Uint8Array): boolean {
  return BYTECODE_MAGIC.equals(bytes.subarray(0, BYTECODE_MAGIC.length));
}

export function decodeFile(name: string, bytes: Uint8Array): TextFile {
  if (isBytecode(bytes)) {
    throw new UserError(`${name} is MLIR bytecode, not text: mlir-opt prints it as text`);
  }
  return { name, bytes, text: decodeText(bytes) };
}

/** Replaces the file in one step, through any symbolic link, keeping its mode and owner. */
export function replaceTextFile(file: TextFile, bytes: Uint8Array): void {
  if (Buffer.compare(bytes, file.bytes) === 0) return;
  attempt(`write ${file.name}`, () => {
    const path = fs.realpathSync(file.name);
    const stats = fs.statSync(path);
    if (!stats.isFile()) throw new Error("it is not a regular file");
    fs.accessSync(path, fs.constants.W_OK);
    const temporary = join(dirname(path), `.symscope-${randomUUID()}`);
    try {
      fs.writeFileSync(temporary, bytes, { flag: "wx", mode: 0o600, flush: true });
      if (process.getuid?.() === 0) fs.chownSync(temporary, stats.uid, stats.gid);
      fs.chmodSync(temporary, stats.mode);
      fs.renameSync(temporary, path);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
  });
}
