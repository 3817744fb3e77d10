// What the tests of symbols and rewrites share.

import { load } from "symscope";

export const engine = await load();

export const lines = (...parts) => `${parts.join("\n")}\n`;

export const applyFix = (source, { edits }) =>
  edits.reduceRight(
    (text, { range, insert }) => text.slice(0, range.from) + insert + text.slice(range.to),
    source,
  );

export const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);

/** Each symbol's path, and whether it is live. */
export const lives = (source, options) =>
  Object.fromEntries(
    engine.analyze(source, options).symbols.map(({ path, live }) => [path.join("::"), live]),
  );

/** A function that calls each of `callees`. */
export const func = (head, ...callees) =>
  [
    `func.func ${head}() {`,
    ...callees.map((callee) => `  func.call ${callee}() : () -> ()`),
    "  return",
    "}",
  ].join("\n");

export const user = (references) => `"app.use"() {of = ${references}} : () -> ()`;
