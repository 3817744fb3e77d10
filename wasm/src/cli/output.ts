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

export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print([JSON.stringify(value, null, 2)]);
}

/** One line on standard error, in Symscope's own voice. */
export function tell(message: string): void {
  process.stderr.write(`symscope: ${printable(message).replaceAll("\n", " ")}\n`);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
