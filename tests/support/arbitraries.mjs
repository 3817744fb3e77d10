// Generators of IR for fast-check.

import fc from "fast-check";
import { CORPUS } from "./corpus.mjs";
import { engine } from "./symbols.mjs";

const spellReference = (path) => path.map(engine.spellName).join("::");

/** Few, so that tables share names and references often find a symbol of the wrong table. */
const NAMES = ["a", "b", "c", "d", "two words", "größe🦀"];

const picks = fc.array(fc.nat(99), { maxLength: 3 });
const visibility = fc.constantFrom("public", "private", "private", "nested");
const name = fc.constantFrom(...NAMES);

function table(depth) {
  const kinds = [fc.record({ name, visibility, calls: picks, mentions: picks })];
  if (depth > 0) kinds.push(fc.record({ name, visibility, members: table(depth - 1) }));
  return fc.uniqueArray(fc.oneof(...kinds), {
    selector: (member) => member.name,
    maxLength: 5,
    minLength: 1,
  });
}

function pathsIn(members) {
  return members.flatMap(({ name, members: inner = [] }) => [
    [name],
    ...pathsIn(inner).map((path) => [name, ...path]),
  ]);
}

function print(members) {
  const choose = (paths, numbers) =>
    numbers.map((number) => spellReference(paths[number % paths.length]));
  const functions = members.filter((member) => !member.members).map((member) => [member.name]);
  const printed = members.map(({ name, visibility, members: inner, calls, mentions }) => {
    const symbol = spellReference([name]);
    if (inner)
      return `module ${symbol} attributes {sym_visibility = "${visibility}"} {\n${print(inner)}}\n`;
    const body = choose(functions, calls).map((callee) => `  func.call ${callee}() : () -> ()\n`);
    const attributes = `{app.uses = [${choose(pathsIn(members), mentions).join(", ")}]}`;
    return `func.func ${visibility} ${symbol}() attributes ${attributes} { // 🦀\n${body.join("")}  return\n}\n`;
  });
  return printed.join("");
}

/** A valid module of nested tables, in which every reference resolves. */
export const validModule = table(2).map((members) => `module {\n${print(members)}}\n`);

const CHUNKS = CORPUS.flatMap(({ text }) => text.split("// -----")).filter(
  (chunk) => chunk.length < 3000,
);
const scrap = fc.oneof(
  fc.constantFrom(
    "",
    "@a",
    "::",
    "%0",
    "^bb0",
    "{",
    "}",
    "(",
    ")",
    "<",
    ">",
    '"',
    ":",
    ",",
    "i32",
    "\n",
    "\r\n",
    "\0",
    "🦀",
    "loc(",
  ),
  fc.string({ unit: "grapheme", maxLength: 3 }),
);

/** A module or a chunk of a file test, with up to three pieces replaced by scraps. */
export const damagedSource = fc
  .tuple(
    fc.oneof(
      validModule,
      fc.nat().map((number) => CHUNKS[number % CHUNKS.length]),
    ),
    fc.array(fc.tuple(fc.nat(), fc.nat(8), scrap), { maxLength: 3 }),
  )
  .map(([source, edits]) =>
    edits.reduce((text, [number, length, insert]) => {
      const at = number % (text.length + 1);
      return text.slice(0, at) + insert + text.slice(at + length);
    }, source),
  );

export const anyOptions = fc.record(
  {
    order: fc.constantFrom("declared", "traits-first", "op-first"),
    visibility: fc.constantFrom("warn", "enforce"),
    syntax: fc.constantFrom("auto", "current", "legacy"),
    unknownOps: fc.constantFrom("read", "generic", "reject"),
    splitInputFile: fc.boolean(),
    verifyDiagnostics: fc.boolean(),
  },
  { requiredKeys: [], noNullPrototype: true },
);
