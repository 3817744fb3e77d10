import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, test } from "node:test";
import { DIALECT, diagnose, marked, messages, op } from "../support/definitions.mjs";

const dialects = new URL("../../core/dialects/", import.meta.url);
const range = (count, each) => Array.from({ length: count }, (_, i) => each(i)).join("\n");

describe("built-in definitions", () => {
  test("the example op loads as pasted, and without its trait it would crash", async () => {
    const text = await readFile(new URL("examples/positive_int.td", dialects), "utf8");
    const source = '"test.positive_int_attr_with_interface"() {int_attr = "foo"} : () -> ()';
    assert.deepEqual(diagnose(text, source), diagnose("", source));
    assert.equal(diagnose(text, source)[0].code, "invalid-op");
    const [crash] = diagnose(text.replace(/,\s*VerifyOpBeforeTraits\]/, "]"), source);
    assert.equal(crash.code, "would-crash");
    assert.match(crash.message, /is an IntegerAttr, which the step 'verify\(\)' has not/);
  });

  test("a def replaces a built-in op, or joins its dialect", () => {
    const definitions = `def A : Dialect { let name = "arith"; }
      def Add : Op<A, "addi"> { let assemblyFormat = "\`mine\` attr-dict"; }
      def New : Op<A, "shiny"> { let assemblyFormat = "attr-dict"; }`;
    const source = "arith.addi mine\narith.shiny\n%0 = arith.constant 1 : i32";
    assert.deepEqual(messages(definitions, source), []);
  });

  test("a user's record does not change the prelude's", () => {
    const source = "%0 = arith.constant 1 : i32\n%1 = arith.addi %0, %0 : i32";
    assert.deepEqual(messages("def AnySignlessInteger; class Op;", source), []);
  });
});

describe("TableGen", () => {
  const summaries = {
    '"a" # 1 # "b" "c"': "a1bc",
    '!if(!gt(!size([1, 2]), 1), "many", "few")': "many",
    '!cond(!eq("a", "b"): "x", true: "y")': "y",
    '!interleave(!foreach(n, [1, 2] # [3], !mul(n, 2)), "/")': "2/4/6",
    "!cast<string>(!foldl(0, [1, 2, 3], sum, n, !add(sum, n)))": "6",
    '!toupper(["a", "b"][1])': "B",
    "Pair<second = 3>.text": "1,3",
    "Late.text": "late",
  };
  for (const [value, expected] of Object.entries(summaries)) {
    test(value, () => {
      const definitions = `
        class Pair<int first = 1, int second = 2> { string text = first # "," # second; }
        class Early { string word = "early"; string text = word; }
        let word = "late" in def Late : Early;
        ${op(`let results = (outs Type<I1.predicate, ${value}>);`)}`;
      assert.deepEqual(messages(definitions, '"d.op"() : () -> i8'), [
        `'d.op' op result #0 must be ${expected}, but got 'i8'`,
      ]);
    });
  }
});

describe("a mistake is an error at its place", () => {
  const cases = [
    ["}", op("let hasVerifier = 1")],
    ["define", "// é😀\ndefine X;"],
    ['"', 'def X { string s = "open; }'],
    ["D", `${DIALECT}def D;`],
    ["lhs", op("let arguments = (ins I32:$lhs, I32:$lhs);")],
    ["r", op("let results = (outs StrAttr:$r);")],
    ["D_TheOp", op("", "I32")],
    ["nope", op("let results = (outs I32:$r);", 'AllTypesMatch<["r", "nope"]>')],
    ["D_TheOp", op("let arguments = (ins Variadic<I1>:$a, Optional<I1>:$b);")],
    ["$typo", op('let assemblyFormat = "$typo attr-dict";')],
    ["`a`", op('let assemblyFormat = "`a`";')],
    ["$x attr-dict", op('let arguments = (ins AnyType:$x); let assemblyFormat = "$x attr-dict";')],
    ["Again", `${op("")} def Again : Op<D, "op">;`],
    ["M", 'def B : Dialect { let name = "builtin"; } def M : Op<B, "module">;'],
  ];
  for (const [place, definitions] of cases) {
    test(definitions.replace(DIALECT, "").trim(), () => {
      assert.deepEqual(marked(definitions), [`definitions error: ${place}`]);
    });
  }

  test("the op that has it gets no error of its own, and the others still work", () => {
    const definitions = `${op('let assemblyFormat = "oops";')} def Good : Op<D, "good">;`;
    const found = diagnose(definitions, '"d.op"() : () -> i1\n"d.good"() : () -> i1');
    assert.deepEqual(found.map(({ code }) => code).sort(), ["invalid-definition", "wrong-count"]);
  });
});

describe("versions", () => {
  const source = '"d.op"() : () -> i1';
  test("1 is the default", () => {
    const withMarker = `defvar symscope_version = 1;${op("")}`;
    assert.deepEqual(messages(withMarker, source), messages(op(""), source));
  });
  test("a newer one loads nothing", () => {
    const found = messages(`${op("")} defvar symscope_version = 2; new syntax`, source);
    assert.equal(found.length, 1);
    assert.match(found[0], /of version 2, .* up to version 1/);
  });
});

describe("ODS written for mlir-tblgen", () => {
  const pasted = `#ifndef D_OPS
#define D_OPS
include "mlir/IR/OpBase.td"
${DIALECT}
def D_CallOp : Op<D, "call", [Pure, Mystery]> {
  let description = [{ Has "quotes", \`ticks\` and {braces. }];
  let arguments = (ins Arg<Odd, "the input", [MemRead]>:$x, I32Attr:$count);
  let builders = [OpBuilder<(ins "Value":$x, CArg<"int", "0">:$n), [{ build($_state); }]>];
  let assemblyFormat = "custom<Thing>($x) attr-dict";
  let verifier = [{ return ::verify(*this); }];
}
def D_LostOp : Elsewhere_Op<"lost">;
def : Pat<(D_CallOp $x), (replaceWithValue $x)>;
#endif`;

  test("loads, with a warning at each thing that goes unchecked", () => {
    const places = ['"mlir/IR/OpBase.td"', "Mystery", "Odd", "custom", "D_LostOp"];
    const expected = [...places, " return ::verify(*this); "];
    assert.deepEqual(
      marked(pasted).sort(),
      expected.map((place) => `definitions warning: ${place}`).sort(),
    );
    const old = diagnose(pasted).find(({ code }) => code === "deprecated-definition");
    assert.match(old.message, /hasVerifier/);
  });

  test("checks what it can, and passes the rest", () => {
    const source = '%0 = d.lost\nd.call whatever(%0)\n"d.call"(%0) : (f32) -> ()';
    const errors = diagnose(pasted, source).filter(({ severity }) => severity === "error");
    assert.deepEqual(
      errors.map(({ line, message }) => `${line}: ${message}`),
      ["3: 'd.call' op requires attribute 'count'"],
    );
  });

  test("the negation of C++ passes too", () => {
    const definitions = op('let results = (outs Type<Neg<CPred<"f($_self)">>, "odd">);');
    const found = diagnose(definitions, '"d.op"() : () -> i1');
    assert.deepEqual(
      found.map(({ code }) => code),
      ["unchecked-definition"],
    );
  });
});

describe("definitions that never end are refused", () => {
  const doubling = (first, next) => `${first}\n${range(60, next)}\n`;
  const cases = {
    "a class that derives from itself": "class A : A, A; def X : A;",
    "a field that is itself": op("let arguments = results; let results = arguments;"),
    "a trait that implies itself": `def T : TraitList<[T, T]>; ${op("", "T")}`,
    "a predicate that holds itself": `def P : And<[P, P]>; ${op("let results = (outs Type<P>);")}`,
    "doubling classes": `${doubling("class C0;", (i) => `class C${i + 1} : C${i}, C${i};`)} def X : C60;`,
    "a doubling string": `${doubling('defvar s0 = "ab";', (i) => `defvar s${i + 1} = s${i} # s${i};`)}
      ${op("let assemblyFormat = s60;")}`,
    "deep brackets": `def X { int x = ${"[".repeat(100_000)}`,
    "a deep format": op(`let assemblyFormat = "${"(".repeat(100_000)}";`),
    "too many fields": op(`let results = (outs ${"I1, ".repeat(100)} I1);`),
    "too much text": " ".repeat((4 << 20) + 1),
  };
  for (const [name, definitions] of Object.entries(cases)) {
    test(name, () => {
      const errors = diagnose(definitions).filter(({ severity }) => severity === "error");
      assert.ok(errors.length > 0);
      for (const { input } of errors) assert.equal(input, "definitions");
    });
  }

  test("a doubling predicate goes unchecked", () => {
    const predicates = doubling("def P0 : And<[]>;", (i) => `def P${i + 1} : And<[P${i}, P${i}]>;`);
    const found = diagnose(
      predicates + op("let results = (outs Type<P60>);"),
      '"d.op"() : () -> i1',
    );
    assert.deepEqual(
      found.map(({ code }) => code),
      ["unchecked-definition"],
    );
  });
});
