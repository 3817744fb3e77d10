// Files as editors save them, read into text and written back in the same way.

import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import type { NamedText } from "../shared/index.js";
import { attempt, UserError } from "./user-error.js";

/** "latin1" stands for all that is not Unicode: it gives every byte back as it was. */
type Encoding = "utf8" | "utf16le" | "utf16be" | "latin1";

export interface TextFile extends NamedText {
  encoding: Encoding;
  hasBom: boolean;
}

const BOM = "\uFEFF";
const BYTECODE_MAGIC = "ML\xEFR";

export function readTextFile(path: string): TextFile {
  const bytes = attempt(`read ${path}`, () => fs.readFileSync(path));
  return decodeFile(path, bytes);
}

export function decodeFile(name: string, bytes: Buffer): TextFile {
  if (bytes.toString("latin1", 0, 4) === BYTECODE_MAGIC) {
    throw new UserError(`${name} is MLIR bytecode, not text: mlir-opt prints it as text`);
  }
  const marks: Record<string, Encoding> = { fffe: "utf16le", feff: "utf16be" };
  const encoding = marks[bytes.toString("hex", 0, 2)] ?? (isUtf8(bytes) ? "utf8" : "latin1");
  const text =
    encoding === "utf16be" ? bytes.swap16().toString("utf16le") : bytes.toString(encoding);
  const hasBom = text.startsWith(BOM);
  return { name, text: hasBom ? text.slice(1) : text, encoding, hasBom };
}

/** `text` as `file` would hold it: in its encoding, and with CRLF if all its lines end so. */
export function encodeLike(file: TextFile, text: string): Buffer {
  const { encoding } = file;
  if (encoding === "latin1" && /[\u0100-\uFFFF]/.test(text)) {
    throw new UserError(`${file.name} is not UTF-8 and cannot hold the new text: save it as UTF-8`);
  }
  const usesCrlf = file.text.includes("\r\n") && !/(?<!\r)\n/.test(file.text);
  const whole = (file.hasBom ? BOM : "") + (usesCrlf ? text.replace(/\r?\n/g, "\r\n") : text);
  return encoding === "utf16be"
    ? Buffer.from(whole, "utf16le").swap16()
    : Buffer.from(whole, encoding);
}

/** Replaces the file in one step, through any symbolic link, keeping its mode and owner. */
export function replaceTextFile(file: TextFile, text: string): void {
  if (text === file.text) return;
  const bytes = encodeLike(file, text);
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
