import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "symscope";

const engine = await load();
const errors = (source, options) =>
  engine
    .check(source, options)
    .diagnostics.filter(({ severity }) => severity === "error")
    .map(({ message }) => message);

const OLD = `module @lib {
  func @helper() attributes {sym_visibility = "nested"}
  func @spare() attributes {sym_visibility = "private"}
  "module_terminator"() : () -> ()
}
func @external(i32) -> i32
func @empty() {
}
func @main(%c: i1) -> i32 {
  %one = constant 1 : i32
  %f = constant @external : (i32) -> i32
  %two = addi %one, %one : i32
  %m = alloc() : memref<4xf32>
  cond_br %c, ^call, ^call
^call:
  %r = std.call @external(%two) : (i32) -> i32
  return %r : i32
}
some_user @lib::@helper
`;

test("old spelling is noticed, said, and read by the rules of its time", () => {
  const { diagnostics, syntax, symbols } = engine.analyze(OLD);
  assert.equal(syntax, "legacy");
  assert.deepEqual(
    diagnostics.map(({ severity, code, line }) => [severity, code, line]),
    [["remark", "legacy-syntax", 2]],
  );
  assert.deepEqual(
    symbols.map(({ path, visibility, live }) => `${path.join("::")} ${visibility} ${live}`),
    [
      "lib public true",
      "lib::helper nested true",
      "lib::spare private false",
      "external public true",
      "empty public true",
      "main public true",
    ],
  );
});

test("calls are still checked", () => {
  assert.deepEqual(errors(OLD.replace("call @external", "call @missing")), [
    "'func.call' op 'missing' does not reference a valid function",
  ]);
});

test("auto never switches in text that has func.func, and current never does", () => {
  const unknown = "custom op 'func' is unknown (tried 'builtin.func' as well)";
  assert.deepEqual(errors("func @a()\nfunc.func private @b()"), [unknown]);
  assert.deepEqual(errors("func @a()", { syntax: "current" }), [unknown]);
});

test("generic old names are valid today, so they switch only when asked", () => {
  const source = '"std.call"() {callee = @f} : () -> ()';
  assert.equal(engine.check(source).syntax, "current");
  assert.equal(errors(source, { syntax: "legacy" }).length, 1);
  const declared = `"func"() ({}) {sym_name = "f", type = () -> ()} : () -> ()\n${source}`;
  assert.deepEqual(errors(declared, { syntax: "legacy" }), []);
});

test("the Symbol trait reports a missing name or a mistyped visibility itself", () => {
  const symbol = (entries) =>
    errors(`"test.symbol"() {${entries}} : () -> ()`, { syntax: "legacy" })[0];
  assert.equal(symbol(""), "'test.symbol' op requires string attribute 'sym_name'");
  assert.match(symbol('sym_name = "a", sym_visibility'), /to be a string attribute, but got unit$/);
});

test("spv ops give their symbols", () => {
  const { syntax, uses, symbols, ok } = engine.analyze(`spv.module "Logical" "GLSL450" {
  spv.globalVariable @g : !spv.ptr<f32, Input>
  spv.func @f() "None" {
    %p = spv._address_of @g : !spv.ptr<f32, Input>
    spv.Return
  }
}`);
  assert.deepEqual([syntax, ok, symbols[uses[0].target].path], ["legacy", true, ["g"]]);
});
