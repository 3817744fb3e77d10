// Names as people type them in a field.

const QUOTED = /"(?:[^"\\]|\\.)*"/.source;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t" };

/** `x`, `@x` and `@"x"` are all the name x. Spaces count only inside quotes or between words. */
export function readName(typed: string): string {
  const name = typed.trim().replace(/^@/, "");
  if (!new RegExp(`^${QUOTED}$`).test(name)) return name;
  return name
    .slice(1, -1)
    .replace(/(?:\\[\da-f]{2})+|\\(.)/gi, (escapes, character?: string) =>
      character === undefined ? readBytes(escapes) : (ESCAPES[character] ?? character),
    );
}

/** Commas part the names, and so does the space before an `@`. */
export function readNames(typed: string): string[] {
  const entries = typed.match(new RegExp(`(?:${QUOTED}|(?!\\s@)[^,])+`, "g")) ?? [];
  return entries.map(readName).filter(Boolean);
}

function readBytes(escapes: string): string {
  const bytes = Uint8Array.from(escapes.split("\\").slice(1), (hex) => Number.parseInt(hex, 16));
  return new TextDecoder().decode(bytes);
}
