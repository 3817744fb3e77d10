// Real confusions about symbols, each with the answer that ends it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { applyFix, codes, engine, lives } from "../support/symbols.mjs";

/** The source gives exactly one diagnostic, which is returned. */
function only(source, code, explanation, options) {
  const report = engine.check(source, options);
  assert.deepEqual(codes(report), [code]);
  assert.match(report.diagnostics[0].explanation, explanation);
  return report.diagnostics[0];
}

function assertFixes(source, { fixes }, title) {
  assert.equal(fixes[0].title, title);
  assert.deepEqual(engine.check(applyFix(source, fixes[0])).diagnostics, []);
}

function assertLostByDce(source, name, reason) {
  only(source, "untracked-reference", reason);
  assert.equal(lives(source)[name], false);
  assert.deepEqual(codes(engine.dce(source)), ["dangling-reference"]);
}

const ANSWERS = {
  "attribute-on-table-names-sibling"(source) {
    only(source, "unresolved-reference", /looks up an attribute of a table op inside that table/);
  },
  "call-child-module-by-path"(source) {
    only(source, "syntax-error", /path to a symbol that exists, but func.call takes only a flat/);
    assert.equal(engine.explainUse(source, 0).cause, "flat-required");
  },
  "call-child-module-by-short-name"(source) {
    const error = only(source, "unresolved-reference", /is in builtin.module @geometry/);
    assert.doesNotMatch(JSON.stringify(error), /@geometry::@origin/);
    assertFixes(source, error, "Declare @origin here");
  },
  "call-mismatch-found-by-enclosing-table"(source) {
    const erased = source.replace(", %unused: i1 {test.erase_this_arg}", "");
    only(erased, "symbol-mismatch", /type '\(f32\) -> f32'. The table around a call checks it/);
  },
  "checked-attribute-hidden-in-dictionary"(source) {
    only(source, "dangling-reference", /not inside an array or a dictionary/);
  },
  "dangling-reference-is-not-checked"(source) {
    only(source, "dangling-reference", /No verifier checks this reference/);
    assert.equal(engine.explainUse(source, 0).checkedBy, null);
  },
  "dce-and-verifier-disagree-on-scope"(source) {
    assert.equal(lives(source)["board::clock"], false);
    assert.match(
      engine.check(source).diagnostics[0].explanation,
      /look it up in the top-level module instead/,
    );
    // MLIR's pass leaves IR that does not verify, so ours refuses.
    assert.match(engine.dce(source).diagnostics[0].message, /it would have a new error/);
    const [{ target, referent }] = engine.analyze(source).uses;
    assert.deepEqual({ target, referent }, { target: 0, referent: 2 });
  },
  "dce-keeps-unused-public-function"(source) {
    const { liveness } = engine.explainSymbol(source, "@unused_default");
    assert.match(liveness.summary, /is public, so it is a root/);
  },
  "dce-misses-use-in-type"(source) {
    assertLostByDce(source, "named_in_result_type", /in the type of a value/);
    assert.equal(lives(source).named_in_signature, true);
  },
  "dce-misses-use-in-unregistered-properties"(source) {
    assertLostByDce(source, "in_properties", /in properties/);
  },
  "dce-misses-use-on-module-itself"(source) {
    assertLostByDce(source, "palette", /on the root op/);
  },
  "dce-stops-at-unknown-region-op"(source) {
    const { liveness } = engine.explainSymbol(source, "@never_used");
    assert.equal(liveness.live, null);
    assert.match(liveness.summary, /sched.group on line 4 .* might be a symbol table/);
  },
  "declaration-defaults-to-public"(source) {
    assertFixes(source, only(source, "public-declaration", /has no body/), "Make it private");
  },
  "gpu-launch-in-loop-missing-kernel"(source) {
    only(
      source,
      "dangling-reference",
      /no @sharpen .* only where it stands directly in a function/,
    );
  },
  "inner-module-calls-outer-function"(source) {
    const error = only(source, "unresolved-reference", /never leaves the nearest table/);
    assertFixes(source, error, "Declare @log_step here");
  },
  "interface-verifier-meets-missing-else"(source) {
    const { steps } = engine.trace(source, { at: source.indexOf("scf.if") });
    const failed = steps.filter(({ status }) => status === "failed");
    assert.deepEqual(
      failed.map(({ name, message }) => [name, message]),
      [["verify()", "'scf.if' op must have an else block if defining values"]],
    );
  },
  "many-users-each-scan-the-table"(source) {
    assert.deepEqual(engine.analyze(source).lookups, { count: 2, linear: 3, cached: 5 });
  },
  "private-kernel-launched-from-outside"(source) {
    const warning = only(source, "private-symbol-reached", /MLIR 22 resolves this path/);
    assertFixes(source, warning, "Make @blur nested");
    only(source, "unresolved-reference", /@blur is private/, { visibility: "enforce" });
  },
  "rename-misses-use-in-type"(source) {
    only(source, "untracked-reference", /renaming leaves this reference behind/);
    assert.doesNotMatch(engine.rename(source, "@grid", "mesh").text, /@grid/);
  },
  "rename-onto-existing-name"(source) {
    const [refusal] = engine.rename(source, "@tile", "lib_tile").diagnostics;
    assert.equal(refusal.code, "name-taken");
    assertFixes(source, refusal, "Rename to @lib_tile_0");
  },
  "rename-reaches-nested-attributes"(source) {
    const { text } = engine.rename(source, "@codec", "codec_v2");
    assert.equal(text, source.replaceAll("@codec", "@codec_v2"));
  },
  "split-marker-is-only-a-comment"(source) {
    only(source, "symbol-redefined", /only a comment unless the file is split/);
  },
  "symbol-with-ssa-result"(source) {
    only(source, "invalid-symbol", /Let another op refer to it and give the value/);
  },
  "verifier-phases-parent-and-child"(source) {
    const definitions = `
      def Test_Dialect : Dialect { let name = "test"; }
      def VerifiersOp : Op<Test_Dialect, "verifiers", [NoTerminator]> {
        let arguments = (ins I32:$input);
        let regions = (region SizedRegion<1>:$region);
        let hasVerifier = 1;
        let hasRegionVerifier = 1;
        let extraClassDefinition = [{
          LogicalResult $cppClass::verify() { return success(); }
          LogicalResult $cppClass::verifyRegions() { return success(); }
        }];
      }`;
    const { ops, steps } = engine.trace(source, { definitions });
    assert.deepEqual(
      steps
        .filter(({ op, phase }) => ops[op].name === "test.verifiers" && phase.startsWith("verify"))
        .map(({ op, name }) => `line ${ops[op].line}: ${name}`),
      [
        "line 3: verify()",
        "line 5: verify()",
        "line 5: verifyRegions()",
        "line 3: verifyRegions()",
      ],
    );
  },
};

const folder = new URL(".", import.meta.url);
for (const file of readdirSync(folder).filter((name) => name.endsWith(".mlir"))) {
  const name = file.replace(".mlir", "");
  test(name, () => ANSWERS[name](readFileSync(new URL(file, folder), "utf8")));
}
