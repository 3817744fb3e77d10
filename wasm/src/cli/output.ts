import { fstatSync, writeFileSync } from "node:fs";
import { attempt } from "../lit/index.js";
import { type Paint, printable, type Style } from "../shared/index.js";

export const EXIT = { ok: 0, failed: 1, wrongCall: 2 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

const COLOURS: Record<Style, string> = {
  error: "1;31",
  warning: "1;35",
  remark: "1;34",
  note: "1;36",
  good: "1;32",
  strong: "1",
  faint: "2",
};

function painter(stream: NodeJS.WriteStream): Paint {
  const inColour = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return (style, text) => (inColour ? `\x1b[${COLOURS[style]}m${text}\x1b[0m` : text);
}

export const paint = painter(process.stdout);
export const paintStderr = painter(process.stderr);

/** Node's own stream takes a short write to a file, as on a disk that fills, for a whole one. */
export function write(data: string | Uint8Array): void {
  const { fd } = process.stdout;
  if (fstatSync(fd).isFile()) attempt("write the output", () => writeFileSync(fd, data));
  else process.stdout.write(data);
}

export function print(lines: readonly string[]): void {
  if (lines.length > 0) write(`${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  // JSON leaves DEL and the C1 controls as they are, and a terminal obeys those too.
  const escaped = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  print([JSON.stringify(value, null, 2).replace(/[\x7f-\x9f]/g, escaped)]);
}

/** One line on standard error, in Symscope's own voice. */
export function tell(message: string): void {
  process.stderr.write(`symscope: ${printable(message).replaceAll("\n", " ")}\n`);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
