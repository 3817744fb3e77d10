import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, test } from "node:test";
import { load } from "symscope";

const engine = await load();
const positive = (value) =>
  `"test.positive_int_attr_with_interface"() {int_attr = ${value}} : () -> ()`;
const STRAY_RETURN = '"func.return"() : () -> ()';
const firstError = (source, order) => engine.check(source, { order }).diagnostics[0];
const stepsOf = (source, options) =>
  engine.trace(source, options).steps.map(({ name, status }) => `${name}: ${status}`);

describe("the three orders", () => {
  test("a string int_attr crashes the interface unless verify() goes first", () => {
    const crash = firstError(positive('"foo"'), "traits-first");
    assert.equal(crash.code, "would-crash");
    assert.equal(crash.origin, "symscope");
    assert.match(crash.message, /verify\(\)/);
    assert.equal(firstError(positive('"foo"'), "declared").code, "invalid-op");
    assert.deepEqual(firstError(positive('"foo"'), "op-first"), firstError(positive('"foo"')));
  });

  for (const order of ["declared", "traits-first", "op-first"]) {
    test(`${order}: the interface refuses -1 and takes 1`, () => {
      assert.equal(firstError(positive(-1), order).code, "trait-failed");
      assert.deepEqual(engine.check(positive(1), { order }).diagnostics, []);
    });
  }

  test("a stray return crashes verify() only when that goes first", () => {
    for (const order of ["declared", "traits-first"]) {
      const { message } = firstError(STRAY_RETURN, order);
      assert.equal(message, "'func.return' op expects parent op 'func.func'");
    }
    const crash = firstError(STRAY_RETURN, "op-first");
    assert.equal(crash.code, "would-crash");
    assert.match(crash.message, /in verify\(\): it assumes that the parent is 'func.func'/);
    assert.match(crash.message, /the step 'HasParent'/);
  });

  test("verify() that relies on nothing broken leaves the error to the later step", () => {
    const source = '%a = "builtin.module"() ({ ^bb0: }) : () -> i1';
    assert.equal(
      firstError(source, "op-first").message,
      "'builtin.module' op requires zero results",
    );
  });

  test("an order that does not exist is refused by name", () => {
    assert.throws(() => engine.check("", { order: "last" }), /order must be one of/);
  });
});

describe("the trace", () => {
  test("marks the failing step, and what it rules out", () => {
    const steps = stepsOf(STRAY_RETURN, { at: 1 });
    const failed = steps.indexOf("HasParent: failed");
    assert.ok(failed > 0);
    assert.ok(steps.slice(0, failed).every((step) => step.endsWith(": passed")));
    assert.ok(steps.slice(failed + 1).every((step) => step.endsWith(": not-reached")));
    assert.equal(steps.at(-1), "verify(): not-reached");
  });

  test("moves verify() to the front in op-first order", () => {
    assert.equal(stepsOf(STRAY_RETURN, { at: 1, order: "op-first" })[0], "verify(): would-crash");
  });

  test("gives a function's phases in MLIR's order", () => {
    const { steps } = engine.trace("func.func @f() { return }", { at: 0 });
    assert.deepEqual(
      [...new Set(steps.map(({ phase }) => phase))],
      ["count", "constraint", "trait", "nested", "region-trait", "dominance"],
    );
  });

  test("shows the table checking the last function's call first", () => {
    const caller = (name) =>
      `func.func @${name}() {\n  call @no_${name}() : () -> ()\n  return\n}\n`;
    const { steps, ops } = engine.trace(caller("a") + caller("b"));
    const uses = steps.filter(({ op, subject }) => op !== subject);
    assert.deepEqual(
      uses.map(({ op, subject, status }) => [ops[op].name, ops[subject].line, status]),
      [
        ["builtin.module", 6, "failed"],
        ["builtin.module", 2, "not-reached"],
      ],
    );
    assert.match(uses[1].message, /'no_a' does not reference/);
  });

  test("reaches no step after a parse error", () => {
    const { steps } = engine.trace("func.func @f() { return }\n%");
    assert.deepEqual(new Set(steps.map(({ status }) => status)), new Set(["not-reached"]));
  });
});

test("describeOp gives the definition of the op at an offset", () => {
  const source = "func.func @f() {\n  test.polyfor %i { x.y %i }\n  return\n}";
  const at = (text) => engine.describeOp(source, source.indexOf(text));
  assert.match(at("return").definition, /HasParent<"func.func">/);
  assert.equal(at("return").name, "func.return");
  assert.deepEqual([at("return").level, at("return").knowledge], ["full", "defined"]);
  assert.deepEqual([at("test.").level, at("test.").knowledge], ["known", "known"]);
  assert.equal(at("x.y").knowledge, "unknown");
  assert.equal(engine.describeOp("// nothing", 3), null);
});

test("the examples of docs/verification-order.md give the errors that they state", async () => {
  const page = await readFile(new URL("../../docs/verification-order.md", import.meta.url), "utf8");
  const claims = [...page.matchAll(/```mlir\n(.*?)```/gs)].flatMap(([, source]) =>
    [...source.matchAll(/^\/\/ (\S+): (\S+)(?: on line (\d+))?$/gm)].map((claim) => [
      source,
      claim,
    ]),
  );
  assert.ok(claims.length > 0);
  for (const [source, [, order, code, line = 1]] of claims) {
    const error = firstError(source, order);
    assert.deepEqual([error.code, error.line], [code, Number(line)]);
  }
});
