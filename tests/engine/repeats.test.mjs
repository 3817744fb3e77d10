// In a long chunk, an op that is written like an earlier one is not parsed or verified afresh. That
// must never show. So each text is checked alone, and again behind a comment that makes it long.
// SEED picks other inputs.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { CORPUS } from "../support/corpus.mjs";
import { engine } from "../support/symbols.mjs";

const LONG = 4096;
const PADDING = "-x".repeat(LONG / 2);
const seed = Number(process.env.SEED ?? 1);

/** All that the engine says of a text, with offsets counted from its start. */
function outcome(prefix, text, options) {
  const source = `// ${prefix}\n${text}`;
  const analysis = engine.analyze(source, options);
  const isOffset = (key) => ["from", "to", "at"].includes(key);
  const shift = (key, value) => (isOffset(key) ? Math.max(value - prefix.length, 4) : value);
  const printed = engine.print(source, { ...options, generic: true }).text;
  const last = analysis.symbols.length - 1;
  const edited = last < 0 ? "" : engine.setVisibility(source, last, "nested", options).text;
  const edits = edited?.replace(prefix, "");
  return JSON.parse(JSON.stringify({ analysis, printed, edits }, shift));
}

function assertSame(text, options = {}) {
  assert.ok(Buffer.byteLength(text) < LONG - 4);
  const alone = outcome("", text, options);
  assert.deepEqual(outcome(PADDING, text, options), alone, text);
  return alone.analysis.diagnostics.map(({ message }) => message);
}

const func = (signature, ...lines) =>
  `func.func @f(${signature}) {\n${lines.join("\n")}\nreturn\n}`;
/** Each op is followed by the like of what follows the others. */
const numbered = (...ops) => [...ops, "arith.constant 0 : i1"].map((op, i) => `%${i} = ${op}`);

const CASES = {
  "an operand of another type": [
    func("%a: i32, %b: i64", ...numbered("arith.addi %a, %a : i32", "arith.addi %a, %b : i32")),
    /expects different type/,
  ],
  "a name that an affine map has twice": [
    func(
      "%m: memref<4x4xf32>, %i: index, %j: index",
      ...numbered("affine.load %m[%i, %j]", "affine.load %m[%i, %i]", "affine.load %m[%j, %i]").map(
        (line) => line.replace("]", "] : memref<4x4xf32>"),
      ),
    ),
  ],
  "another constant behind an operand": [
    func(
      "%t: tensor<6xf32>",
      "%good = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>",
      "%bad = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>",
      ...numbered(
        ...["%good", "%good", "%good", "%bad"].map(
          (shape) =>
            `tosa.reshape %t, ${shape} : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>`,
        ),
      ),
    ),
    /new shape is inconsistent/,
  ],
  "a callee that is not there": [
    func("", ...["f", "f", "g", "f"].map((name) => `func.call @${name}() : () -> ()`)),
    /'g' does not reference/,
  ],
  "a location that is not defined": [
    `#a = loc(unknown)\n${func("", ...["a", "a", "b"].map((name) => `"x.y"() : () -> () loc(#${name})`))}`,
    /never defined/,
  ],
  "a short name under another op": [
    `${func("", "call @f() : () -> ()", "call @f() : () -> ()")}
     llvm.func @g() {\ncall @f() : () -> ()\ncall @f() : () -> ()\nllvm.return\n}`,
    /not found for custom op 'call'/,
  ],
};

for (const [name, [text, error]] of Object.entries(CASES)) {
  test(name, () => {
    const messages = assertSame(text);
    if (error) assert.match(messages[0], error);
    else assert.deepEqual(messages, []);
  });
}

const NAME = /[%@^][\w$.]+/g;
const isWhole = (line) =>
  line.split("{").length === line.split("}").length && /^\s*[%"a-z]/.test(line);

/** Writes some one-line ops again with new results, and in the last copy with one other name. */
function withCopies(text, choices) {
  const names = text.match(NAME) ?? [];
  let next = 0;
  const choose = (count) => choices[next++ % choices.length] % count;
  const renamed = (line, suffix) =>
    line.replace(
      /^(\s*(?:%[a-z]|[\w. ]+\.(?:func|global)\b[^@]*@)[\w$.]*)|^\s*%\d+/,
      (name, word) => (word ? `${word}_${suffix}` : `${name.replace("%", "%n")}_${suffix}`),
    );
  const changed = (line) => {
    const own = line.match(NAME) ?? [""];
    const old = own[choose(own.length)];
    const others = names.filter((name) => name[0] === old[0]);
    return others.length ? line.replace(old, () => others[choose(others.length)]) : line;
  };
  const copies = (line) => [line, renamed(line, 1), renamed(line, 2), changed(renamed(line, 3))];
  return text
    .split("\n")
    .flatMap((line) =>
      isWhole(line) && !/return|yield/.test(line) && choose(3) ? copies(line) : line,
    )
    .join("\n");
}

test("copies of the ops in the file tests are read and judged as if each were new", () => {
  const chunks = CORPUS.flatMap(({ text, options }) =>
    text
      .split(/^\/\/ -----$/m)
      .map((chunk) => [chunk.replace(/^\s*\/\/.*\n/gm, ""), { ...options, splitInputFile: false }]),
  );
  const lists = fc.sample(fc.array(fc.nat(), { minLength: 7 }), { seed, numRuns: chunks.length });
  let compared = 0;
  for (const [index, [chunk, options]] of chunks.entries()) {
    const text = withCopies(chunk, lists[index]);
    if (Buffer.byteLength(text) >= LONG - 4) continue;
    assertSame(text, options);
    compared++;
  }
  assert.ok(compared > chunks.length / 2);
});
