// Gathers the declarations of one definitions text, each once, and lays them out.

import type { Def } from "./records.js";

const WIDTH = 100;

export const quoted = (text: string): string =>
  `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n").replaceAll("\t", "\\t")}"`;

/** Breaks `text` after commas outside strings, where it would run past the width. */
export function wrapped(text: string, indent: string): string {
  const lines = [""];
  for (const [piece] of text.matchAll(/(?:"(?:[^"\\]|\\.)*"|[^",]|,(?! ))+(?:, )?/g)) {
    const line = lines.pop() ?? "";
    const fits = !line || (line + piece).trimEnd().length <= WIDTH;
    lines.push(...(fits ? [line + piece] : [line.trimEnd(), indent + piece]));
  }
  return lines.join("\n");
}

/** What follows a def's name: its class, and a body with a `let` for each field that is given. */
export function record(base: string, fields: Record<string, string | undefined> = {}): string {
  const lets = Object.entries(fields).filter(([, value]) => value !== undefined);
  const body = lets
    .map(([name, value]) => `  let ${name} = ${value};`)
    .map((line) => (line.includes("\n") ? line : wrapped(line, "      ")));
  return `${base}${lets.length > 0 ? ` {\n${body.join("\n")}\n}` : ";"}`;
}

export class Output {
  #declarations: string[] = [];
  #bodies = new Map<string, string>();
  #anonymous = new Map<string, string>();
  /** What the text cannot check, for the summary: such as "type or attribute parser", and the names. */
  readonly gaps = new Map<string, Set<string>>();

  /**
   * Declares `def NAME : body` unless it is there, and returns its name. That is `name`, with a
   * number after it if it ends in `_` or another body has taken it. `body` comes from record().
   */
  define(name: string, body: string, keyword = "def", parameters = ""): string {
    let unique = name.replace(/_$/, "_1");
    for (let n = 2; (this.#bodies.get(keyword + unique) ?? body) !== body; n++) {
      unique = `${name.replace(/_$/, "")}_${n}`;
    }
    if (!this.#bodies.has(keyword + unique)) {
      this.#bodies.set(keyword + unique, body);
      const [head = "", ...rest] = `${keyword} ${unique}${parameters} : ${body}`.split("\n");
      this.#declarations.push([wrapped(head, "    "), ...rest].join("\n"));
    }
    return unique;
  }

  /** The same for what `def` says. An anonymous one is named after its class. */
  defineFor(def: Def, body: string): string {
    if (!def.isAnonymous) return this.define(def.name, body);
    const name = this.#anonymous.get(body) ?? this.define(`${def.classes.at(-1)}_`, body);
    this.#anonymous.set(body, name);
    return name;
  }

  /** The name of the def of that Dialect record. */
  dialect(dialect: Def): string {
    const flag = (name: string) => ({
      [name]: dialect.flag(name) && !dialect.flag("isExtensible") ? "1" : undefined,
    });
    const fields = {
      name: quoted(dialect.string("name")),
      isImported: "1",
      ...flag("useDefaultTypePrinterParser"),
      ...flag("useDefaultAttributePrinterParser"),
    };
    return this.define(dialect.name, record("Dialect", fields));
  }

  gap(kind: string, name: string): void {
    this.gaps.set(kind, (this.gaps.get(kind) ?? new Set()).add(name));
  }

  text(): string {
    return `${this.#declarations.join("\n")}\n`;
  }
}
