// Hands rewritten random modules to mlir-opt, and compares them with what its own passes make.

import assert from "node:assert/strict";
import { test } from "node:test";
import "../support/internals.mjs";
import { applyFix, engine } from "../support/symbols.mjs";

const { Dice, generateModule } = await import("../../scripts/differential/generate.ts");
const { askMlirOpt } = await import("../../scripts/differential/mlir-opt.ts");

const COUNT = Number(process.env.CASES ?? 200);
const modules = (faults) =>
  Array.from({ length: COUNT }, (_, seed) => generateModule(new Dice(seed), faults));
const VALID = modules(0);

function accepted(sources, flags) {
  return askMlirOpt(sources, flags).map(({ errors, output }, i) => {
    assert.deepEqual(errors, [], sources[i]);
    return output;
  });
}

/** mlir-opt prints both, so the whole IR is compared and not only its symbols. */
function assertSameAsPass(sources, flag, rewrite) {
  const theirs = askMlirOpt(sources, [flag]);
  // A pass may break a reference that is checked, and then mlir-opt prints nothing.
  const cases = sources
    .map((source, i) => ({ source, expected: theirs[i].output, text: rewrite(source) }))
    .filter(({ expected }) => expected);
  const changed = cases.filter(({ source, text }) => source !== text);
  assert.ok(changed.length > sources.length / 5, `only ${changed.length} modules change`);
  accepted(cases.map(({ text }) => text)).forEach((output, i) => {
    assert.equal(output, cases[i].expected, cases[i].source);
  });
}

function innerModules(source) {
  return engine.analyze(source).tables.filter((t) => t.parent === 0 && t.op === "builtin.module");
}

/** As a nested pipeline does, runs the pass on each module in the root. */
function onInnerModules(pass) {
  return (source) => {
    const edits = innerModules(source).flatMap(
      ({ symbol }) => engine[pass](source, { anchor: symbol }).edits,
    );
    return applyFix(source, { edits });
  };
}

const WITH_INNER_MODULES = VALID.filter((source) => {
  const inner = innerModules(source);
  return inner.length > 0 && inner.every(({ symbol }) => symbol !== null);
});

test("dce", () => assertSameAsPass(VALID, "--symbol-dce", (source) => engine.dce(source).text));

test("privatize", () => {
  const privatize = (source) => engine.privatize(source, { exclude: ["a", "main"] }).text;
  assertSameAsPass(VALID, "--symbol-privatize=exclude=a,main", privatize);
});

for (const pass of ["dce", "privatize"]) {
  test(`${pass} anchored on inner modules`, () => {
    const pipeline = `--pass-pipeline=builtin.module(builtin.module(symbol-${pass}))`;
    assertSameAsPass(WITH_INNER_MODULES, pipeline, onInnerModules(pass));
  });
}

test("rename gives valid IR in which each use means what it meant", () => {
  const referents = (source) => engine.analyze(source).uses.map(({ referent }) => referent);
  const renamed = VALID.flatMap((source) =>
    [...new Set(referents(source))]
      .filter((symbol) => symbol !== null)
      .slice(-2)
      .map((symbol) => {
        const { ok, text } = engine.rename(source, symbol, 'fresh "name"');
        assert.equal(ok, true, source);
        assert.deepEqual(referents(text), referents(source), source);
        return text;
      }),
  );
  assert.ok(accepted(renamed).length > COUNT);
});

test("every symbol can be made nested", () => {
  const changed = VALID.slice(0, COUNT / 4).map((source) =>
    engine
      .analyze(source)
      .symbols.reduce((text, _, i) => engine.setVisibility(text, i, "nested").text, source),
  );
  for (const output of accepted(changed)) {
    assert.ok(
      engine.analyze(output).symbols.every(({ visibility }) => visibility === "nested"),
      output,
    );
  }
});

test("mlir-opt gives a reduced module's first error too", () => {
  const broken = modules(10).filter((source) => !engine.check(source).ok);
  const firstErrors = (sources) =>
    askMlirOpt(sources).map(({ errors }) => errors[0].replace(/^\d+:\d+: /, ""));
  assert.ok(broken.length > COUNT / 5);
  assert.deepEqual(
    firstErrors(broken.map((source) => engine.reduce(source).text)),
    firstErrors(broken),
  );
});
