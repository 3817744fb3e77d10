import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, func, lines, lives, user } from "../support/symbols.mjs";

const why = (source, symbol, options) => engine.explainSymbol(source, symbol, options).liveness;
const links = ({ chain }) => chain.map(({ symbol, use }) => [symbol, use]);

const LIBRARY = lines(
  "module @lib {",
  "  func.func nested @api()",
  "  func.func private @junk()",
  "}",
  "func.func private @outside()",
);

test("a live symbol has the shortest chain from a root", () => {
  const source = lines(
    func("@main", "@long", "@short"),
    func("private @long", "@longer"),
    func("private @longer", "@goal"),
    func("private @short", "@goal"),
    func("private @goal"),
  );
  const liveness = why(source, "@goal");
  assert.deepEqual(links(liveness), [
    [0, null],
    [3, 1],
    [4, 4],
  ]);
  assert.match(liveness.summary, /^Live: func.func @main is public/);
});

test("a dead cycle is named as one", () => {
  const source = lines(
    func("private @ping", "@pong"),
    func("private @pong", "@ping", "@leaf"),
    func("private @leaf"),
  );
  assert.match(why(source, "@ping").summary, /on a cycle/);
  assert.deepEqual(links(why(source, "@ping")), [[1, 1]]);
  assert.doesNotMatch(why(source, "@leaf").summary, /cycle/);
});

test("a public symbol dies with its table", () => {
  const source = `module @m attributes {sym_visibility = "private"} {\n${func("@f")}\n}\n${func("@g")}`;
  assert.match(why(source, "@m::@f").summary, /^Dead: it is inside builtin.module @m/);
});

test("a path that breaks keeps none of its steps", () => {
  const source = `module @m attributes {sym_visibility = "private"} {}\n${user("@m::@gone")}`;
  assert.match(why(source, "@m").chain[0].summary, /path that does not resolve/);
});

test("nested differs from private only under an inner anchor", () => {
  const expected = { lib: true, "lib::api": false, "lib::junk": false, outside: false };
  assert.deepEqual(lives(LIBRARY), expected);
  const anchored = { anchor: "@lib" };
  assert.deepEqual(lives(LIBRARY, anchored), { ...expected, "lib::api": true, outside: true });
  assert.match(why(LIBRARY, "@lib::@api", anchored).summary, /outside the anchor may name it/);
  assert.match(why(LIBRARY, "@outside", anchored).summary, /it is outside the anchor/);
});

test("a use from outside the anchor keeps nothing", () => {
  const { live, chain } = why(LIBRARY + user("@lib::@junk"), "@lib::@junk", { anchor: "@lib" });
  assert.equal(live, false);
  assert.match(chain[0].summary, /from outside the anchor/);
});

test("a table inside a function is swept too", () => {
  const source = "func.func @f() { builtin.module { func.func private @g() } return }";
  assert.deepEqual(lives(source), { f: true, "f::g": false });
});

test("an unknown op with one region matters only in live code", () => {
  const box = (head) => `func.func ${head}() { "app.box"() ({}) : () -> () return }`;
  assert.deepEqual(lives(box("private @f")), { f: false });
  assert.deepEqual(lives(`${box("@f")}\nfunc.func private @g()`), { f: true, g: null });
});

test("nothing is dead on a guess", () => {
  const source = lines(
    "my.func @entry { my.call @used }",
    "func.func private @used()",
    "func.func private @unused()",
    "module @m { func.func private @deep() }",
    "%0 = my.lookup #my.ref<@deep>",
  );
  const expected = { entry: null, used: null, unused: false, m: true, "m::deep": null };
  assert.deepEqual(lives(source), expected);
  assert.match(why(source, "@used").summary, /^Unknown: my.func @entry is an unknown op/);
  assert.equal(engine.dce(source).text, source.replace("func.func private @unused()\n", ""));
});

test("each chunk has its own roots", () => {
  const source = lines(func("@a", "@b"), func("private @b"), "// -----", func("private @b"));
  const { symbols } = engine.analyze(source, { splitInputFile: true });
  assert.deepEqual(
    symbols.map(({ live }) => live),
    [true, true, false],
  );
});

test("the call graph has recursive groups, callees first", () => {
  const source = lines(
    func("@main", "@ping", "@gone"),
    func("@ping", "@pong"),
    func("@pong", "@ping", "@self"),
    func("@self", "@self", "@external"),
    "func.func private @external()",
    "memref.global @data : memref<2xi8>",
  );
  const { nodes, calls, recursive } = engine.callGraph(source);
  assert.deepEqual(nodes, [0, 1, 2, 3, 4]);
  assert.deepEqual(calls.slice(0, 2), [
    { caller: 0, callee: 1, use: 0 },
    { caller: 0, callee: null, use: 1 },
  ]);
  assert.deepEqual(recursive, [[3], [1, 2]]);
});

test("a call may follow a path, and other references are no calls", () => {
  const source = lines(
    LIBRARY,
    "func.func @f() {",
    '  "test.conversion_call_op"() {callee = @lib::@api, app.see = @outside} : () -> ()',
    "  %0 = func.constant @outside : () -> ()",
    "  return",
    "}",
  );
  assert.deepEqual(engine.callGraph(source).calls, [{ caller: 4, callee: 1, use: 0 }]);
});

test("a long chain overflows no stack", () => {
  const count = 50_000;
  const source = Array.from({ length: count }, (_, i) =>
    func(`${i ? "private " : ""}@f${i}`, `@f${(i + 1) % count}`),
  ).join("\n");
  assert.equal(why(source, count - 1).chain.length, count);
  assert.equal(engine.callGraph(source).recursive[0].length, count);
});
