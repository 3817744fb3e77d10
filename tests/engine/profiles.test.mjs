// The dialects of CIRCT, IREE, StableHLO and Triton, and those with no profile at all.

import assert from "node:assert/strict";
import { test } from "node:test";
import { codes, engine, func, lines, lives } from "../support/symbols.mjs";

const executable = (exports, name = "@impl", entry = "@impl") => `stream.executable private @ex {
  ${exports.map((text) => `stream.executable.export public ${text}`).join("\n  ")}
  builtin.module { ${func(name)} }
}
util.func public @main() {
  stream.async.dispatch @ex::${entry}() : () -> ()
  util.return
}`;

test("an export's as(...) is its name, and its @name refers into the inner module", () => {
  const source = executable(['@impl as("a")', '@impl as("b")'], "private @impl", "@b");
  const { diagnostics, symbols, uses } = engine.analyze(source);
  assert.deepEqual(diagnostics, []);
  assert.deepEqual(
    uses.map(({ status, referent }) => [
      status,
      symbols[referent].op,
      symbols[referent].shortSpelling,
    ]),
    [
      ["resolved", "func.func", "@impl"],
      ["resolved", "func.func", "@impl"],
      ["resolved", "stream.executable.export", "@b"],
    ],
  );
  assert.equal(engine.dce(source).text, source);
});

test("an export and its function stay paired when either is renamed", () => {
  const source = executable(["@impl"]);
  assert.equal(engine.rename(source, 1, "x").text, executable(['@impl as("x")'], "@impl", "@x"));
  assert.equal(engine.rename(source, 2, "x").text, executable(['@x as("impl")'], "@x"));
  const hidden = executable(["@impl"], "private @impl");
  assert.equal(engine.dce(hidden).text, hidden);
});

test("a HAL export and the function of its name are renamed together", () => {
  const source = (name) => `hal.executable @ex {
  hal.executable.variant @v target(#hal.executable.target<"a", "b">) {
    hal.executable.export public ${name} ordinal(0)
    builtin.module { ${func(`private ${name}`)} }
  }
}`;
  for (const symbol of [2, 3])
    assert.equal(engine.rename(source("@f"), symbol, "g").text, source("@g"));
  assert.equal(engine.dce(source("@f")).text, source("@f"));
});

test("IREE keeps a global that its module's attributes name", () => {
  const module = `module attributes {stream.affinity.default = #hal.device.affinity<@dev>} {
  util.global private @dev : !hal.device
  util.global private @spare : i32
}`;
  for (const source of [module, `module { ${module} }`]) {
    assert.deepEqual(lives(source), { dev: true, spare: false });
  }
});

const inInnerModule = (call) =>
  lines("util.func private @f()", `module @m { util.func @g() {\n${call}\nutil.return } }`);

test("a symbol user looks in the nearest table only", () => {
  const source = inInnerModule("util.call @f() : () -> ()");
  assert.deepEqual(codes(engine.check(source)), ["dangling-reference"]);
  const { status, cause } = engine.explainUse(source, 0);
  assert.deepEqual([status, cause], ["broken", "outer-table"]);
});

test("where nothing is known of the user, a match further out is only a guess", () => {
  const { uses, diagnostics } = engine.analyze(inInnerModule("toy.call @f()"));
  assert.deepEqual([uses[0].status, uses[0].referent, diagnostics], ["unknown", 0, []]);
});

test("a VHLO function that strings name is not renamed", () => {
  const source = lines(
    'vhlo.func_v1 @main() -> () { "vhlo.call_v1"() <{callee = #vhlo.string_v1<"helper">}> : () -> () }',
    'vhlo.func_v1 @helper() -> () { "vhlo.return_v1"() : () -> () }',
  );
  assert.deepEqual(codes(engine.rename(source, "@helper", "x")), ["rewrite-refused"]);
  assert.equal(engine.rename(source, "@main", "x").text, source.replace("@main", "@x"));
});

test("each op spells its visibility in its own way, or not at all", () => {
  assert.deepEqual(lives("rtg.sequence @s() {}"), { s: false });
  assert.equal(
    engine.setVisibility("om.class @C() {}", 0, "private").text,
    "om.class private @C() {}",
  );
  assert.equal(engine.setVisibility("rtg.sequence @s() {}", 0, "public").ok, false);
  assert.equal(
    engine.setVisibility("moore.global_variable @g : !moore.i1", 0, "private").ok,
    false,
  );
});

test("Calyx's groups are in the table of its wires, and its cells look outward", () => {
  const source = (name, other = "@other") => `calyx.component @part() -> () {}
calyx.component @main() -> () {
  calyx.instance @cell of @part
  calyx.wires { calyx.group ${name} {} calyx.group ${other} {} }
  calyx.control { calyx.enable ${name} }
}`;
  assert.deepEqual(
    engine.analyze(source("@g")).uses.map(({ status }) => status),
    ["resolved", "resolved"],
  );
  assert.equal(engine.rename(source("@g"), 3, "h").text, source("@h"));
  assert.deepEqual(codes(engine.check(source("@g", "@g"))), ["symbol-redefined"]);
});

test("a dialect that appears in custom form is registered, in generic form too", () => {
  for (const dialect of ["tt", "toy"]) {
    const { uses, unchecked } = engine.analyze(`func.func private @pick()
${dialect}.func public @f() {
  "${dialect}.reduce"() ({ func.call @pick() : () -> () }) : () -> ()
}`);
    assert.equal(uses[0].status, "resolved");
    assert.ok(unchecked.some(({ op }) => op === `${dialect}.reduce`));
  }
  const source =
    "tt.func private @a() { tt.return }\ntt.func private @b() { tt.return }\ntt.func @c() { tt.call @a() : () -> () }";
  assert.deepEqual(lives(source), { a: true, b: false, c: true });
  assert.ok(engine.analyze(source).symbols.every(({ declaration }) => !declaration));
});

test("with no profile, the names directly in a named op are guessed to be its symbols", () => {
  const { symbols, uses } = engine.analyze(`aie.device(npu1) @board {
  %t = aie.tile(1, 0)
  aie.objectfifo @feed(%t) : !aie.objectfifo<memref<8xi8>>
  aie.objectfifo.allocate @feed(%t)
  aie.call @elsewhere()
}`);
  assert.deepEqual(
    symbols.map(({ spelling, guessed }) => [spelling, guessed]),
    [
      ["@board", true],
      ["@board::@feed", true],
    ],
  );
  assert.deepEqual(
    uses.map(({ referent }) => referent),
    [1, null],
  );
});

test("a call with the wrong number of operands is warned about", () => {
  const messages = (callee, call) =>
    engine
      .check(`${callee}\nfunc.func @g(%a: i8) {\n${call}\nreturn }`)
      .diagnostics.map(({ severity, message }) => `${severity}: ${message}`);
  const composite = (values, types) =>
    `stablehlo.composite "x.y" ${values} {decomposition = @f} : (${types}) -> ()`;
  const callee = "func.func private @f(i8, i8)";
  assert.deepEqual(messages(callee, composite("%a", "i8")), [
    "warning: 'stablehlo.composite' has 1 operand, but @f takes 2",
  ]);
  assert.deepEqual(messages(callee, composite("%a, %a", "i8, i8")), []);
  assert.deepEqual(
    messages("util.func private @f(%x: tuple<i8, i8>)", "util.call @f() : () -> ()"),
    ["warning: 'util.call' has 0 operands, but @f takes 1"],
  );
});

test("an op with a name but no Symbol trait is found only up to MLIR 22", () => {
  const { visibility } = engine.explainSymbol('"x.y"() {sym_name = "a"} : () -> ()', 0);
  assert.match(visibility, /lookups find it.*later versions/);
});
