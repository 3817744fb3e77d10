import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { describe, test } from "node:test";
import { load } from "symscope";

const engine = await load();

const errors = (source, definitions) =>
  engine
    .check(source, { definitions })
    .diagnostics.filter(({ severity }) => severity === "error")
    .map(({ message }) => message);
const usedAs = (given, used) => `func.func @f(%x: ${given}) {
  "x.use"(%x) : (${used}) -> ()
  return
}`;

describe("a user's types and attributes", () => {
  const definitions = `
    def Q : Dialect { let name = "q"; }
    def Q_Order : I32EnumAttr<"Order", "order", [I32EnumAttrCase<"up", 0>, I32EnumAttrCase<"down", 1>]>;
    def Q_OrderAttr : EnumAttr<Q, Q_Order, "order">;
    def Q_List : TypeDef<Q, "List"> {
      let mnemonic = "list";
      let parameters = (ins "Type":$elementType, DefaultValuedParameter<"unsigned", "8">:$size);
      let assemblyFormat = "\`<\` $elementType (\`,\` $size^)? \`>\`";
    }
    def Q_Link : AttrDef<Q, "Link"> {
      let mnemonic = "link";
      let parameters = (ins "FlatSymbolRefAttr":$to, OptionalParameter<I32Attr>:$weight,
                            ArrayRefParameter<"int64_t">:$path);
      let assemblyFormat = "\`<\` struct(params) \`>\`";
    }
    def Q_Foreign : TypeDef<Q, "Foreign"> {
      let mnemonic = "foreign";
      let parameters = (ins "::q::Shape":$shape);
      let assemblyFormat = "\`<\` $shape \`>\`";
    }
    def Q_Sketch : TypeDef<Q, "Sketch"> { let mnemonic = "sketch"; }
    def Q_HeadOp : Op<Q, "head", [TypesMatchWith<"result is the element type", "list", "result",
                                                 "::llvm::cast<ListType>($_self).getElementType()">]> {
      let arguments = (ins Q_List:$list, Q_OrderAttr:$order);
      let results = (outs AnyType:$result);
      let assemblyFormat = "$order $list attr-dict \`:\` type($list)";
    }`;
  const check = (source) => errors(source, definitions);
  const head = (list, result) => `func.func @f(%l: !q.list<i32>) -> ${result} {
    %0 = q.head up %l : ${list}
    return %0 : ${result}
  }`;

  test("have an element type, also when a format strips their name", () => {
    assert.deepEqual(check(head("<i32>", "i32")), []);
    assert.deepEqual(check(head("!q.list<i32>", "i32")), []);
    assert.match(check(head("<i32>", "f32")).join(), /expects different type.*'f32' vs 'i32'/);
  });

  test("are the same with a default written or left out", () => {
    assert.deepEqual(check(usedAs("!q.list<i32, 8>", "!q.list<i32>")), []);
    assert.match(check(usedAs("!q.list<i32, 9>", "!q.list<i32>")).join(), /'!q.list<i32, 9>'/);
  });

  test("give the errors of MLIR's generated parsers and verifiers", () => {
    assert.deepEqual(check("!t = !q.list<i32, big>"), [
      "expected integer value",
      "failed to parse Q_List parameter 'size' which is to be a `unsigned`",
    ]);
    assert.deepEqual(check("#a = #q.link<path = 1>"), ["struct is missing required parameter: to"]);
    assert.deepEqual(check("#a = #q.link<to = @f, weight = 1 : i8, path = 1, 2>"), [
      "failed to verify 'weight': 32-bit signless integer attribute",
    ]);
    assert.match(check("#a = #q<order sideways>")[0], /to be one of: up, down$/);
  });

  test("hold references that a rename finds, each time that they are written", () => {
    const use = '"x.op"() {a = #q.link<to = @f, path = 1>} : () -> ()\n';
    const { uses } = engine.analyze(`func.func private @f()\n${use}${use}`, { definitions });
    assert.equal(uses.length, 2);
  });

  test("stay text where only C++ could read them, or their parameters are not given", () => {
    assert.deepEqual(check(usedAs("!q.foreign<[a b]>", "!q.foreign<ab>")), []);
    assert.deepEqual(check(usedAs("!q.sketch<1>", "!q.sketch<one>")), []);
    assert.deepEqual(check("!a = memref<2x!q.sketch>\n!b = !q.undeclared<1>"), []);
  });
});

describe("interfaces", () => {
  const definitions = `
    def Q : Dialect { let name = "q"; }
    def Q_FirstOp : Op<Q, "first", [TypesMatchWith<"result is an element", "all", "result",
                                                   "getElementTypeOrSelf($_self)">]> {
      let arguments = (ins AnyTypeOf<[AnyShaped, AnyFloat, AnyComplex]>:$all);
      let results = (outs AnyType:$result);
    }`;
  const first = (from, to) =>
    errors(`func.func @f(%x: ${from}) { "q.first"(%x) : (${from}) -> ${to} return }`, definitions);

  test("an unknown dialect's type may be a float, or shaped", () => {
    const add = "func.func @f(%x: !foo.real) { %0 = arith.addf %x, %x : !foo.real return }";
    assert.deepEqual(errors(add), []);
    assert.deepEqual(first("!foo.matrix<2xi8>", "i8"), []);
  });

  test("a known dialect's type has those of its definition", () => {
    assert.deepEqual(first("!emitc.array<2xi8>", "i8"), []);
    assert.match(first("!emitc.array<2xi8>", "i16").join(), /result is an element/);
    assert.match(first("!llvm.array<2 x i8>", "i8").join(), /operand #0 must be shaped/);
  });

  test("a type that is not shaped is its own element", () => {
    assert.deepEqual(first("complex<f32>", "complex<f32>"), []);
  });
});

test("every built-in type and attribute has a syntax that is read", async () => {
  const dialects = new URL("../../core/dialects/", import.meta.url);
  let count = 0;
  for (const file of await readdir(dialects, { recursive: true })) {
    if (!/\/.*\.td$/.test(file)) continue;
    const text = await readFile(new URL(file, dialects), "utf8");
    const defs = /^def \w+ : (TypeNamed|AttrNamed|EnumAttr)<[^"]*"([\w.]+)"(>;)?/gm;
    for (const [, kind, mnemonic, isBare] of text.matchAll(defs)) {
      const name = `${kind === "TypeNamed" ? "!" : "#"}${file.split("/")[0]}.${mnemonic}`;
      // Text would be taken as it is, and printed back.
      const { text: printed = "" } = engine.print(`"x.op"() {a = ${name}<%>} : () -> ()`, {
        generic: true,
      });
      assert.ok(!printed.includes("<%>"), name);
      if (isBare && kind !== "EnumAttr") assert.ok(printed.includes(name), name);
      count++;
    }
  }
  assert.ok(count > 400);
});

test("values may nest up to the limit", () => {
  const unrolled = "<unroll = <followupAll = ".repeat(255);
  assert.deepEqual(errors(`#a = #llvm.loop_annotation${unrolled}<>${">>".repeat(255)}`), []);
  for (const [open, close] of [
    ["!llvm.array<1 x ", ">"],
    ["!spirv.struct<(", ")>"],
  ]) {
    assert.deepEqual(errors(`!t = ${open.repeat(512)}i8${close.repeat(512)}`), []);
  }
});

test("nested types past the limit are refused, and a long body inside them is read", () => {
  const nested = (depth, inner) =>
    `!t = ${"!llvm.struct<(".repeat(depth)}${inner}${")>".repeat(depth)}`;
  assert.deepEqual(errors(nested(50, `i8${", i8".repeat(50_000)}`)), []);
  assert.match(errors(nested(100_000, "i8")).join(), /^[^,]*, attributes .* limit of 512 levels$/);
});

test("a type that has been read is not taken for an alias where the parser recovers", () => {
  const source = '!t = !async.token\n"x.op"(] !async.token\n!u = tuple<!t, !async.token>';
  assert.deepEqual(errors(source), ["expected ')' to end operand list"]);
});

// A file test that needs a value whose verifier is not modelled would be skipped.
test("values print in MLIR's way, whether or not all their checks are known", () => {
  for (const [written, printed = written] of [
    [
      '#dlti.dl_spec<i32 = dense<32> : vector<2xi64>, "a" = 1, #dlti.dl_entry<"b", 2>>',
      '#dlti.dl_spec<i32 = dense<32> : vector<2xi64>, "a" = 1 : i64, "b" = 2 : i64>',
    ],
    [
      '#dlti.map<"a" = #dlti.map<i32 = 1>, "b" = 2>',
      '#dlti.map<"a" = #dlti.map<i32 = 1 : i64>, "b" = 2 : i64>',
    ],
    [
      '#dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"a" = 1, "b" = 2>, "GPU" = #dlti.target_device_spec<"a" = 1>>',
      '#dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"a" = 1 : i64, "b" = 2 : i64>, "GPU" = #dlti.target_device_spec<"a" = 1 : i64>>',
    ],
    ["!amx.tile<16x32xbf16>"],
    [
      "!xegpu.tensor_desc<8x16xf32, #xegpu.block_tdesc_attr<array_length = 1, boundary_check = true, memory_space = global>>",
      "!xegpu.tensor_desc<8x16xf32>",
    ],
    [
      "!xegpu.tensor_desc<16x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>, #xegpu.layout<lane_layout = [16, 1], lane_data = [1, 2]>>",
      "!xegpu.tensor_desc<16x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>, #xegpu.layout<lane_layout = [16, 1], lane_data = [1, 2]>>",
    ],
    ["!wasmssa<local ref to i32>"],
    ["!wasmssa<tabletype !wasmssa.funcref [1:2]>", "!wasmssa<tabletype !wasmssa.funcref [1: 2]>"],
  ]) {
    const source = `"x.op"() {a = ${written}} : () -> ()`;
    const { text } = engine.print(source, { unknownOps: "generic", localScope: true });
    assert.ok(text.includes(`{a = ${printed}}`), text);
  }
});
