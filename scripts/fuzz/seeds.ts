// The inputs that each fuzz target starts from, made from the tests and the definitions.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Dice } from "../differential/generate.js";
import { builtInSignatures, randomForm } from "../differential/malformed.js";
import { findFiles } from "../files.js";

export const read = (path: string): string => readFileSync(path, "utf8");

export function irSeeds(): string[] {
  return findFiles(["tests", "web"], /\.mlir$/)
    .flatMap((path) => read(path).split("// -----"))
    .map((chunk) => chunk.replace(/^ *\/\/ (RUN:|expected-\w+ ?@).*\n/gm, ""));
}

/** The manual's definitions, each with the IR that follows it. */
function manualSeeds(): string[] {
  const blocks = [...read("docs/definitions.md").matchAll(/^```(\w+).*\n([\s\S]*?)^```/gm)];
  const examples = blocks.flatMap(([, language, text], i) =>
    language === "mlir" ? [] : [`${text}// IR\n${blocks[i + 1]?.[2] ?? ""}`],
  );
  const op = '"test.positive_int_attr_with_interface"() {int_attr = 1} : () -> ()';
  return [...examples, `${read("core/dialects/examples/positive_int.td")}// IR\n${op}`];
}

/** A random generic form of every op. */
function malformedSeeds(): string[] {
  const dice = new Dice(1);
  return builtInSignatures().map((signature) => randomForm(dice, signature));
}

/** The definition and all that it names, in the order of their file. */
function withDependencies(root: string, definitions: Map<string, string>): string {
  const needed = new Set([root]);
  for (const text of needed) {
    for (const [word] of text.matchAll(/[\w.]+/g)) needed.add(definitions.get(word) ?? root);
  }
  return [...new Set(definitions.values())].filter((text) => needed.has(text)).join("");
}

/** The importer's output for each op that a test uses, with that use, under another dialect name. */
function importedSeeds(): string[] {
  const chunks = irSeeds().sort((a, b) => a.length - b.length);
  return findFiles(["core/dialects"], /([^/]+)\/\1\.td$/).flatMap((path) => {
    const dialect = basename(path, ".td");
    const ownName = new RegExp(`\\b${dialect}(?=[."<])`, "g");
    const records = read(path).matchAll(/^(?:def|class) (\w+).*\n(?:[ }].*\n)*/gm);
    const definitions = new Map<string, string>();
    for (const [text, name = ""] of records) {
      const value = /Named<\w+,\s+"(.*?)"/.exec(text);
      definitions.set(value ? `${dialect}.${value[1]}` : name, text);
      definitions.set(name, text);
    }
    const uses = chunks.filter((chunk) => chunk.includes(`${dialect}.`));
    return [...definitions.values()].flatMap((text) => {
      const mnemonic = /: Op<\w+,\s+"(.*?)"/.exec(text)?.[1];
      const use = mnemonic && uses.find((chunk) => chunk.includes(`${dialect}.${mnemonic} `));
      return use
        ? `${withDependencies(text, definitions)}// IR\n${use}`.replace(ownName, "my")
        : [];
    });
  });
}

/** Logs whose dumps are a chunk, one of its functions, and the next chunk. */
function logSeeds(): string[] {
  const dump = (when: string, pass: string, ir: string): string =>
    `// -----// IR Dump ${when} Pass (${pass}) //----- //\n${ir.trim()}\n\n`;
  const whole = (chunk: string): string => `module {\n${chunk.trim()}\n}`;
  const chunks = irSeeds().filter((chunk) => /@\w+::@|module @/.test(chunk));
  return chunks.map((chunk, i) => {
    const when = i % 3 ? "After" : "Before";
    const fragment = /^(?:func\.func|module) .*\{\n[\s\S]*?^\}/m.exec(chunk)?.[0] ?? "";
    return [
      `${dump(when, "cse", whole(chunk))}\n`,
      dump(when, "canonicalize", fragment),
      dump(when, "inline", whole(chunks[i + 1] ?? "")),
    ].join("");
  });
}

export const SEEDS: Record<string, () => string[]> = {
  verifier: () => [...irSeeds(), ...malformedSeeds()],
  loose: irSeeds,
  definitions: () => [...manualSeeds(), ...importedSeeds()],
  rewrites: irSeeds,
  printer: irSeeds,
  timeline: logSeeds,
};
