// Explanations, fixes and rewrites for dialects whose symbols have rules of their own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { applyFix, engine, lines } from "../support/symbols.mjs";

const irdl = (reference, name = "point") =>
  lines(
    "irdl.dialect @geo {",
    `  irdl.type @${name}`,
    `  irdl.type @line { %0 = irdl.base ${reference} }`,
    "}",
  );
const shard = (reference, name = "grid") =>
  lines(
    `shard.grid @${name}(shape = 2)`,
    `%0 = shard.process_linear_index on ${reference} : index`,
  );
const wasm = (reference, name = "base") =>
  lines(
    `wasmssa.import_global "a" from "b" as @${name} : i32`,
    "wasmssa.global exported @top i32 : {",
    `  %0 = wasmssa.global_get ${reference} : i32`,
    "  wasmssa.return %0 : i32",
    "}",
  );
const shape = (reference, name = "library") =>
  lines(
    `module attributes {shape.lib = ${reference}} {`,
    `  shape.function_library @${name} { func private @f() } mapping {}`,
    "}",
  );

for (const [source, wrong, cause, right] of [
  [irdl, "@point", "inner-table", "@geo::@point"],
  [irdl, "@geo::@pont", "missing", "@geo::@point"],
  [shard, "@gird", "missing", "@grid"],
  [wasm, "@bass", "missing", "@base"],
  [shape, "@librar", "missing", "@library"],
]) {
  test(`${source.name}: ${wrong} is explained, and changed to ${right}`, () => {
    const explanation = engine.explainUse(source(wrong), 0);
    assert.equal(explanation.cause, cause);
    const [error] = engine.check(source(wrong)).diagnostics;
    assert.ok(error.explanation.startsWith(explanation.summary));
    assert.equal(applyFix(source(wrong), error.fixes[0]), source(right));
    assert.equal(engine.check(source(right)).ok, true);
  });
}

for (const [source, path, renamed] of [
  [irdl, "@geo::@point", "@geo::@other"],
  [shard, "@grid", "@other"],
  [wasm, "@base", "@other"],
  [shape, "@library", "@other"],
]) {
  test(`${source.name}: a rename takes the reference along`, () => {
    assert.equal(engine.rename(source(path), path, "other").text, source(renamed, "other"));
  });
}

test("a wasmssa symbol is public only if it is exported", () => {
  const unused = 'wasmssa.memory @heap !wasmssa<limit[1: 2]> {sym_visibility = "public"}\n';
  assert.equal(engine.dce(unused + wasm("@base")).text, wasm("@base"));
  const refused = engine.setVisibility(wasm("@base"), "@top", "private");
  assert.match(refused.diagnostics[0].message, /ignores sym_visibility/);
});

test("symbol-privatize marks a wasmssa symbol, which stays exported", () => {
  const { text } = engine.privatize("wasmssa.memory exported @heap !wasmssa<limit[1: 2]>");
  assert.match(text, /sym_visibility = "private"/);
  assert.equal(engine.dce(text).text, text);
});

test("a shape library's references are warned of only where symbol-dce would lose their target", () => {
  const warnings = (visibility) =>
    engine
      .check(`module attributes {shape.lib = [@lib]} {
        shape.function_library @lib attributes {sym_visibility = "${visibility}"} {
          func ${visibility} @f() { return }
        } mapping {x.op = @f}
      }`)
      .diagnostics.map(({ code }) => code);
  assert.deepEqual(warnings("public"), []);
  assert.deepEqual(warnings("private"), ["untracked-reference", "untracked-reference"]);
});
