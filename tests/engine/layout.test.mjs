// MLIR ignores layout, so the loose reader must too. SEED picks other inputs.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { CORPUS } from "../support/corpus.mjs";
import { engine, func } from "../support/symbols.mjs";

const TOKEN = /\/\/.*|@?"(?:\\.|[^"\\\n])*"|[!#][\w$.]+<|->|::|[%^@#!]?[\w$.?*+-]+(?:#\d+)?|\S/g;
const tokensOf = (source) => source.match(TOKEN).filter((token) => !token.startsWith("//"));
/** Dialects read their own types and attributes character by character, so these stay whole. */
const wordsOf = (source) =>
  source.replace(/^\s*\/\/.*|\s\/\/ .*/gm, "").match(/(?:"(?:\\.|[^"\\\n])*"|\S)+/g) ?? [];

function meaning(source, options) {
  const { ok, coverage, symbols, uses } = engine.analyze(source, options);
  return {
    ok,
    ops: coverage.ops,
    symbols: symbols.map(({ spelling, op, visibility, live }) => [spelling, op, visibility, live]),
    uses: uses.map(({ spelling, op, status, referent, tracked }) => [
      spelling,
      op,
      status,
      referent,
      tracked,
    ]),
  };
}

/** Each is one op. */
const STATEMENTS = [
  "toy.nothing",
  "%r = toy.make",
  "%r:2 = toy.split %a, %a : i32, i32",
  "toy.store %a to @g : memref<4xi32>",
  '%r = toy.call_intrinsic "toy.count"(%a) : (i32) -> i32',
  'toy.call "helper"(%a) : (i32) -> ()',
  '%r = "toy.generic"(%a) {of = @g} : (i32) -> i32',
  '"toy.generic"() : () -> ()',
  "func.call @g() : () -> ()",
  "call @g() : () -> ()",
  "%r = arith.addi %a, %a : i32",
  "%r = toy.apply affine_map<(d0) -> (d0)>(%a)",
  "%r = toy.less %a < %a",
  "toy.record benefit(1), loc([%a]) -> @g",
  'toy.record loc("here") : i32',
  'toy.located %a loc("a.py":1:2)',
  "%r = toy.reduce(%a) applies toy.add across dimensions = [0] : i32",
  "toy.typed : tensor<4xf32, @g>",
  "toy.flagged %a fast",
];
const DEFINITIONS = [
  "util.global private @s : i32",
  "async.func private @s() -> !async.token",
  "hw.module.extern private @s(in %x : i1)",
  "toy.global private constant @s = dense<1> : tensor<i32>",
  "func.func private @s()",
  "module @s {}",
];

const body = fc.array(fc.constantFrom(...STATEMENTS), { maxLength: 6 });
const module = fc
  .tuple(fc.array(fc.constantFrom(...DEFINITIONS), { maxLength: 4 }), body, body)
  .map(([definitions, outer, inner]) => {
    let count = 0;
    const numbered = (ops) => ops.map((op) => op.replace(/%r\b|@s\b/, (name) => name + count++));
    const loop = [
      "toy.for %i = %a to %a {",
      ...numbered(inner.filter((op) => !op.startsWith("call"))),
      "toy.yield %a",
      "}",
    ];
    const ops = [
      ...numbered(definitions),
      "func.func private @g()",
      "func.func @f(%a: i32) {",
      ...numbered(outer),
      ...loop,
      "return",
      "}",
    ];
    return { source: ops.join("\n"), count: ops.length - 2 };
  });
const gaps = fc.infiniteStream(
  fc.constantFrom(" ", " ", "\n", "\n    ", "\t", " // x.y @z\n", "\r\n\r\n "),
);
const layOut = (pieces, stream) => pieces.map((piece) => piece + stream.next().value).join("");
const settings = { seed: Number(process.env.SEED ?? 1), numRuns: 400 };

test("laying unknown ops out anew changes no verdict, symbol or use", () => {
  const check = ({ source, count }, stream) => {
    const expected = meaning(source);
    assert.deepEqual([expected.ok, expected.ops], [true, count]);
    assert.deepEqual(meaning(tokensOf(source).join(" ")), expected);
    assert.deepEqual(meaning(layOut(tokensOf(source), stream)), expected);
  };
  fc.assert(fc.property(module, gaps, check), settings);
});

test("nor does it in the valid chunks of the file tests", () => {
  const chunks = CORPUS.flatMap(({ text, options }) =>
    text.split("// -----").map((source) => ({ source, options })),
  ).filter(({ source, options }) => engine.check(source, options).ok);
  const check = ({ source, options }, stream) =>
    assert.deepEqual(meaning(layOut(wordsOf(source), stream), options), meaning(source, options));
  fc.assert(fc.property(fc.constantFrom(...chunks), gaps, check), settings);
});

test("a keyword loc is not a location, so the successor after it counts", () => {
  const source = "toy.func @f(%r: i1) {\n  toy.match loc([%r]) -> ^end\n^end:\n  toy.end\n}";
  assert.deepEqual(engine.check(source).diagnostics, []);
  assert.equal(engine.check(source.replace("^end:", "^other:")).ok, false);
});

const THREE = ["a", "b", "c"]
  .map(
    (name) =>
      `func.func @${name}(%x: i1) {\n  scf.if %x {\n    func.call @a(%x) : (i1) -> ()\n  }\n  return // done\n}\n`,
  )
  .join("");

for (const [where, source] of Object.entries({
  "at the top level": THREE,
  "in a module": `module {\n${THREE.replace(/^(?=.)/gm, "  ")}}\n`,
})) {
  test(`any one brace that is lost ${where} gives one error, which names it`, () => {
    for (const { 0: brace, index } of source.matchAll(/\n *}| {/g)) {
      const broken = source.slice(0, index) + source.slice(index + brace.length);
      const { diagnostics } = engine.check(broken);
      assert.equal(diagnostics.length, 1, broken);
      assert.match(diagnostics[0].explanation, /brace/);
      if (!brace.endsWith("}")) continue;
      const [{ range, insert }] = diagnostics[0].fixes[0].edits;
      assert.equal(broken.slice(0, range.from) + insert + broken.slice(range.to), source);
    }
  });
}

test("a lost brace keeps mlir-opt's error, and does not reach into the next chunk", () => {
  const source = `${THREE.replace("\n}", "")}// -----\n${func("@f", "@gone")}`;
  assert.deepEqual(
    engine.check(source, { splitInputFile: true }).diagnostics.map(({ message }) => message),
    [
      "region entry argument '%x' is already in use",
      "'func.call' op 'gone' does not reference a valid function",
    ],
  );
});

test("no brace is offered in a place where it does not mend the IR", () => {
  const source = "func.func @f() {\nscf.execute_region {\nscf.yield\nfunc.return\n}";
  const [{ explanation, fixes }] = engine.check(source).diagnostics;
  assert.deepEqual([/brace/.test(explanation), fixes], [true, []]);
});
