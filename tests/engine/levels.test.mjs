// An op counts as checked in full only if all of its checks ran.

import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../support/symbols.mjs";

const DIALECT = 'def Q : Dialect { let name = "q"; }\n';
const op = (body, traits = "") => `${DIALECT}def AOp : Op<Q, "a", [${traits}]> { ${body} }`;
const GENERIC = '"q.a"() {n = 3} : () -> ()';

function levelOf(source, definitions) {
  const { level } = engine.describeOp(source, source.search(/\w+\.\w/), { definitions });
  assert.equal(engine.check(source, { definitions }).unchecked.length > 0, level !== "full");
  return level;
}

const statusOf = (step, definitions) =>
  engine.trace(GENERIC, { definitions, at: 0 }).steps.find(({ name }) => name === step).status;

for (const [what, step, definitions] of [
  ["a verifier in C++", "verify()", op("let hasVerifier = 1;")],
  [
    "a verifier that does not compile",
    "verify()",
    op(
      "let hasVerifier = 1; let extraClassDefinition = [{ LogicalResult verify() { return a::b(); } }];",
    ),
  ],
  [
    "a predicate in C++",
    "attribute $n",
    op('let arguments = (ins Attr<CPred<"odd($_self)">>:$n);'),
  ],
  ["a trait in C++", "Even", op("", 'NativeOpTrait<"Even">')],
  ["an interface that is answered in C++", "CastOpInterface", op("", "CastOpInterface")],
]) {
  test(`${what} lowers the level, and its step is not modelled`, () => {
    assert.equal(levelOf(GENERIC, definitions), "declared");
    assert.equal(statusOf(step, definitions), "not-modelled");
  });
}

test("an op with nothing in C++ is checked in full", () => {
  const definitions = op("let arguments = (ins I64Attr:$n);");
  assert.equal(levelOf(GENERIC, definitions), "full");
  assert.equal(statusOf("attribute $n", definitions), "passed");
});

test("a parser in C++ lowers the level of the custom form alone", () => {
  const definitions = op("let hasCustomAssemblyFormat = 1;");
  assert.deepEqual(
    [levelOf("q.a 3", definitions), levelOf(GENERIC, definitions)],
    ["known", "full"],
  );
});

test("a type whose verifier is in C++ lowers the level of the op that has it", () => {
  const type = (body) =>
    `${DIALECT}def T : TypeDef<Q, "T"> { let mnemonic = "t"; ${body} }\ndef AOp : Op<Q, "a">;`;
  const source = "func.func private @f(tuple<!q.t>)";
  assert.equal(levelOf(source, type("")), "full");
  assert.equal(levelOf(source, type("let genVerifyDecl = 1;")), "declared");
});

test("a type of an unknown dialect is no error where an interface could let it in", () => {
  const source = "func.func @f(%a: !x.real) { %0 = arith.addf %a, %a : !x.real  return }";
  const { ok, unchecked } = engine.check(source);
  assert.deepEqual([ok, unchecked], [true, [{ op: "arith.addf", count: 1 }]]);
  assert.equal(engine.check(source, { unknownOps: "generic" }).ok, false);
});

test("a definition with an error does not fall back to the built-in op", () => {
  const definitions = `def A : Dialect { let name = "arith"; }
    def AddOp : Op<A, "addi"> { let arguments = (ins I32:$a, I32:$a); }`;
  const { ok, diagnostics, unchecked } = engine.check('"arith.addi"() : () -> ()', { definitions });
  assert.deepEqual([ok, diagnostics.map(({ input }) => input)], [false, ["definitions"]]);
  assert.deepEqual(unchecked, [{ op: "arith.addi", count: 1 }]);
});

test("a misspelt field is marked where it stands", () => {
  const definitions = op('let assemblyFromat = "attr-dict";');
  const [{ range, message }] = engine.check("", { definitions }).diagnostics;
  assert.equal(definitions.slice(range.from, range.to), "assemblyFromat");
  assert.match(message, /did you mean 'assemblyFormat'/);
});
