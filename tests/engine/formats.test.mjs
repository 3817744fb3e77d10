import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { messages, op } from "../support/definitions.mjs";

const SHARED = `
  def End : Op<D, "end", [Terminator]>;
  def Box : TypeDef<D, "Box"> { let mnemonic = "box"; let parameters = (ins "Type":$element); }
  def Token : TypeDef<D, "Token"> { let mnemonic = "token"; }
  def Hue : I32EnumAttr<"Hue", "", [I32EnumAttrCase<"Red", 3, "red">, I32EnumAttrCase<"blue", 5>]> {
    let cppNamespace = "::d";
  }
  def HueAttr : EnumAttr<D, Hue, "hue"> { let assemblyFormat = "\`<\` $value \`>\`"; }`;
const inFunction = (text) => `func.func @f(%i: i32, %f: f32, %x: index, %m: memref<2xf32>,
    %b: !d.box<i32>, %t: !d.token) {
  ${text}
^next:
  return
}`;

// Each text goes with null if it is right, else with a part of its first error.
const formats = [
  {
    format: "operands attr-dict `:` functional-type(operands, results)",
    fields: "let arguments = (ins Variadic<AnyType>:$a); let results = (outs Variadic<I1>:$r);",
    texts: {
      "%r:2 = d.op %i, %f : (i32, f32) -> (i1, i1)": null,
      "d.op %i : () -> ()": "got 1 operands and 0 types",
      "d.op : i32": "expected builtin.function, but found 'i32'",
      "%r = d.op : () -> i8": "result #0 must be variadic of 1-bit signless integer",
    },
  },
  {
    format: "`[` $a `]` (`with` $b^ `:` type($b)):(`alone`)? attr-dict",
    fields: "let arguments = (ins Variadic<Index>:$a, Optional<F32>:$b);",
    traits: "AttrSizedOperandSegments",
    texts: {
      "d.op [%x, %x] with %f : f32": null,
      "d.op [] alone": null,
      "d.op [%x] with %i : i32": "operand #1 must be 32-bit float",
      "d.op [%i] alone": "expects different type than prior uses: 'index' vs 'i32'",
      "d.op [] other": "custom op 'd.op' expected 'alone'",
    },
  },
  {
    format: "$value `into` $m attr-dict `:` type($m)",
    fields: "let arguments = (ins AnyType:$value, MemRefOf<[F32]>:$m);",
    traits:
      'TypesMatchWith<"it fits", "m", "value", "::llvm::cast<MemRefType>($_self).getElementType()">',
    texts: {
      "d.op %f into %m : memref<2xf32>": null,
      "d.op %f into %m : f32": "expected builtin.memref, but found 'f32'",
      "d.op %f into %m : memref<2xi8>": "'m' must be memref of 32-bit float values, but got",
      '"d.op"(%i, %m) : (i32, memref<2xf32>) -> ()': "failed to verify that it fits",
    },
  },
  {
    format: "$value attr-dict",
    fields: "let arguments = (ins TypedAttrInterface:$value); let results = (outs I8:$r);",
    traits: 'AllTypesMatch<["value", "r"]>',
    texts: { "%r = d.op 1 : i8": null, "%r = d.op 1 : i16": "but got 'i16'" },
  },
  {
    format: "$plain $wrapped $sizes (`fast` $fast^)? attr-dict-with-keyword",
    fields:
      "let arguments = (ins Hue:$plain, HueAttr:$wrapped, DenseI64ArrayAttr:$sizes, UnitAttr:$fast);",
    texts: {
      "d.op red <blue> [1, -2] fast attributes {a}": null,
      'd.op "blue" #d.hue<red> []': null,
      "d.op green <red> []": "enum values for attribute 'plain' [red, blue]",
      'd.op "green" <red> []': 'invalid plain attribute specification: "green"',
      "d.op red <green> []": "expected ::d::Hue to be one of: red, blue",
      "d.op red <red> [] attributes {fast = 1}": "'fast' failed to satisfy constraint: unit",
      '"d.op"() {plain = 4 : i32} : () -> ()': "allowed 32-bit signless integer cases: 3, 5",
    },
  },
  {
    format: "$box `,` $token attr-dict `:` type($box)",
    fields: "let arguments = (ins Box:$box, Token:$token);",
    texts: {
      "d.op %b, %t : !d.box<i32>": null,
      "d.op %b, %t : <i32>": null,
      "d.op %b, %i : <i32>": "'!d.token' vs 'i32'",
    },
  },
  {
    format: "(`first` $a^)? `then` $b attr-dict",
    fields: "let regions = (region AnyRegion:$a, SizedRegion<1>:$b);",
    traits: 'SingleBlockImplicitTerminator<"End">',
    texts: { "d.op then {}": null, "d.op first {} then {}": null, "d.op then 1": "expected '{'" },
  },
];

for (const { format, fields, traits, texts } of formats) {
  describe(format, () => {
    const definitions = op(`${fields} let assemblyFormat = "${format}";`, traits) + SHARED;
    for (const [text, error] of Object.entries(texts)) {
      test(text, () => {
        const found = messages(definitions, inFunction(`${text}\ncf.br ^next`));
        if (error === null) assert.deepEqual(found, []);
        else assert.ok(found[0]?.includes(error), found.join("\n"));
      });
    }
  });
}

test("successors", () => {
  const body = `let successors = (successor AnySuccessor:$first, VariadicSuccessor<AnySuccessor>:$rest);
    let assemblyFormat = "$first \`[\` $rest \`]\` attr-dict";`;
  const check = (text) => messages(op(body, "Terminator"), inFunction(text));
  assert.deepEqual(check("d.op ^next [^next, ^next]"), []);
  assert.deepEqual(check("d.op ^next []"), []);
  assert.deepEqual(check("d.op ^next [^gone]"), ["reference to an undefined block"]);
});
