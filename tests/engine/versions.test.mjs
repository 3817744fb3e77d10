import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "symscope";
import { EXPLAINED, MECHANICAL, withFix } from "./other-versions.mjs";

const engine = await load();
const TOLERANT = { syntax: "tolerant" };
const codes = (source, options) =>
  engine.check(source, options).diagnostics.map(({ code }) => code);

for (const [name, [source, mended]] of Object.entries(MECHANICAL)) {
  test(`another version's spelling is named and fixed: ${name}`, () => {
    const [error] = engine.check(source).diagnostics;
    assert.match(error.explanation, /^This is the spelling of .* In MLIR 22, /);
    const fixed = withFix(source, error.fixes[0]);
    assert.ok(fixed.includes(mended), fixed);
    assert.deepEqual(codes(fixed), []);
  });
}

for (const [name, source] of Object.entries(EXPLAINED)) {
  test(`another version's spelling is named, and tolerated on request: ${name}`, () => {
    const [error] = engine.check(source).diagnostics;
    assert.match(error.explanation, /^This is the spelling of /);
    assert.deepEqual(error.fixes, []);
    assert.deepEqual(codes(source, TOLERANT), ["tolerated-op"]);
  });
}

test("a plain mistake is not taken for another version", () => {
  const source = "%0 = memref.alloc() memref<4xf32>";
  assert.equal(engine.check(source).diagnostics[0].explanation, null);
});

const MIXED = `func.func private @dead()
func.func private @used(memref<4xf32>)
func.func @main(%a: tensor<6xf32>) {
  %m = memref.alloc() alignment = 64 : memref<4xf32>
  %r = tosa.reshape %a {new_shape = array<i64: 2, 3>} : (tensor<6xf32>) -> tensor<2x3xf32>
  call @used(%m) : (memref<4xf32>) -> ()
  return
}
`;

test("symbols stay up beside such an error, which says that it can be tolerated", () => {
  const { diagnostics, symbols } = { ...engine.check(MIXED), ...engine.analyze(MIXED) };
  assert.equal(diagnostics[0].tolerable, true);
  assert.equal(symbols.length, 3);
});

test("tolerated ops are warned of and count as unchecked", () => {
  const report = engine.check(MIXED, TOLERANT);
  assert.equal(report.ok, true);
  assert.equal(report.syntax, "tolerant");
  assert.deepEqual(
    report.diagnostics.map(({ severity, line }) => `${severity} ${line}`),
    ["warning 4", "warning 5"],
  );
  assert.deepEqual(report.unchecked.map(({ op }) => op).sort(), ["memref.alloc", "tosa.reshape"]);
  assert.equal(engine.check(MIXED, { ...TOLERANT, strict: true }).ok, false);
});

test("tolerance leaves the errors of symbols, values and blocks", () => {
  for (const [from, to, code] of [
    ["call @used", "call @missing", "unresolved-reference"],
    ["@dead()", "@used()", "symbol-redefined"],
    ["@used(%m)", "@used(%a)", "value-type-mismatch"],
    ["@used(%m)", "@used(%x)", "undefined-value"],
    ["  return\n", "", "invalid-block"],
  ]) {
    const errors = engine
      .check(MIXED.replace(from, to), TOLERANT)
      .diagnostics.filter(({ severity, hidden }) => severity === "error" && !hidden);
    assert.deepEqual(
      errors.map((error) => [error.code, error.tolerable]),
      [[code, undefined]],
    );
  }
});

test("rewrites work around tolerated ops, which are not printed", () => {
  assert.equal(engine.dce(MIXED, TOLERANT).text, MIXED.replace("func.func private @dead()\n", ""));
  assert.equal(
    engine.rename(MIXED, "@used", "kept", TOLERANT).text,
    MIXED.replaceAll("@used", "@kept"),
  );
  const invalid = MIXED.replace(" alignment = 64", "");
  assert.equal(engine.print(invalid, TOLERANT).diagnostics.at(-1).code, "not-printable");
});
