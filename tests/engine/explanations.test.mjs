import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "symscope";

const engine = await load();
const explain = (used, defined) =>
  engine.check(`%v = "a.make"() : () -> (${defined})\n"a.use"(%v) : (${used}) -> ()`).diagnostics[0]
    .explanation;

test("a value of two types is shown with both", () => {
  assert.equal(
    explain("i32", "f32"),
    "A value has one type. %v is used here as i32, but on line 1 it is f32.",
  );
});

test("the place where two types part is named", () => {
  for (const [used, defined, place] of [
    ["tensor<2x8xf32>", "tensor<2x?xf32>", "dimension 1: 8 against ?"],
    ["vector<[4]xf32>", "vector<4xf32>", "dimension 0: [4] against 4"],
    ["tensor<2xf32>", "tensor<*xf32>", "the rank: 1 against unranked"],
    ["memref<2xf16>", "memref<2xf32>", "the element type: f16 against f32"],
    ["memref<2xf32>", "memref<2xf32, strided<[2]>>", "the layout: none against strided<[2]>"],
    ["memref<2xf32, 1>", "memref<2xf32>", "the memory space: 1 : i64 against none"],
    ["tuple<i8, i16>", "tuple<i8, i32>", "member 1: i16 against i32"],
    ["() -> i8", "() -> ()", "the number of results: 1 against 0"],
  ]) {
    assert.equal(explain(used, defined).split(" They part at ")[1], `${place}.`);
  }
});

test("tosa's variables are renamed with their uses, which are strings", () => {
  const source = (name) => `tosa.variable @${name} : tensor<f32>
%0 = tosa.variable_read @${name} : tensor<f32>
"tosa.variable_write"(%0) <{name = "${name}"}> : (tensor<f32>) -> ()
`;
  assert.deepEqual(engine.check(source("v")).diagnostics, []);
  assert.equal(engine.rename(source("v"), "@v", "w").text, source("w"));
  const [error] = engine.check(source("v").replace("read @v", "read @vv")).diagnostics;
  assert.match(error.explanation, /Did you mean @v\?/);
});
