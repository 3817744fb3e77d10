import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { load } from "symscope";

const engine = await load();
const nest = (depth, open, middle, close) => open.repeat(depth) + middle + close.repeat(depth);
const withAttribute = (value) => `"x.op"() {a = ${value}} : () -> ()`;
const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");

const NESTINGS = {
  regions: (depth) => nest(depth, "module {", "", "}"),
  "generic regions": (depth) => nest(depth, '"x.op"() ({', "", "}) : () -> ()"),
  "loose regions": (depth) => nest(depth, "x.op %a {\n", "x.end %a\n", "}\n"),
  types: (depth) => `!t = ${nest(depth, "tuple<", "", ">")}`,
  attributes: (depth) => `#a = ${nest(depth, "[", "", "]")}`,
  locations: (depth) => withAttribute(`loc(${nest(depth, "fused[", "unknown", "]")})`),
};

for (const [what, make] of Object.entries(NESTINGS)) {
  test(`${what} nest up to the limit, which is named past it`, () => {
    assert.deepEqual(engine.check(make(what === "locations" ? 500 : 512)).diagnostics, []);
    for (const depth of [513, 100_000]) {
      const { diagnostics } = engine.analyze(make(depth));
      assert.deepEqual(
        diagnostics.map(({ code }) => code),
        ["limit-exceeded"],
      );
      assert.match(diagnostics[0].message, /512/);
    }
  });
}

test("the deepest regions may hold the deepest attributes", () => {
  const inner = withAttribute(nest(500, "{a = ", "1", "}"));
  assert.ok(engine.analyze(nest(511, "module {", inner, "}")).ok);
});

test("a source over 128 MiB is refused", () => {
  const { ok, diagnostics } = engine.analyze(" ".repeat(128 * 2 ** 20 + 1));
  assert.deepEqual([ok, diagnostics.map(({ code }) => code)], [false, ["limit-exceeded"]]);
  assert.match(diagnostics[0].message, /128 MiB/);
});

test("past 1,000 errors the rest are counted, and MLIR's own are kept", () => {
  const calls = lines(1500, (i) => `  call @missing${i}() : () -> ()`);
  const { diagnostics } = engine.check(
    `module { func.func @f() {\n${calls}\n  return\n} }\nmodule { func.func @g() }`,
  );
  assert.equal(diagnostics.length, 1001);
  assert.equal(diagnostics.filter((d) => d.severity === "error" && !d.hidden).length, 2);
  assert.equal(diagnostics.at(-1).code, "too-many-diagnostics");
  assert.match(diagnostics.at(-1).message, /^501 more errors/);
});

test("aliases that each name the previous one twice give one use", () => {
  const aliases = lines(5000, (i) => `#a${i + 1} = [#a${i}, #a${i}]`);
  const { ok, uses } = engine.analyze(
    `#a0 = @f\n${aliases}\nfunc.func private @f()\n${withAttribute("#a5000")}`,
  );
  assert.deepEqual([ok, uses.map(({ target }) => target)], [true, [0]]);
});

/** The module with its memory's maximum, a three-byte count of 64 KiB pages, set to 8 MiB. */
async function withLittleMemory() {
  const bytes = await readFile(new URL(import.meta.resolve("symscope/symscope.wasm")));
  const TWO_GIB = [0x80, 0x80, 0x02];
  bytes.set([0x80, 0x81, 0x00], bytes.indexOf(Buffer.from(TWO_GIB)));
  return load(bytes);
}

test("out of memory is a diagnostic, and the engine works again afterwards", async () => {
  const small = await withLittleMemory();
  const large = lines(60_000, (i) => `func.func private @f${i}()`);
  for (const result of [small.check(large), small.analyze(large), small.dce(large)]) {
    assert.deepEqual(
      [result.ok, result.diagnostics.map(({ code }) => code)],
      [false, ["out-of-memory"]],
    );
  }
  assert.equal(small.dce(large).text, large);
  assert.ok(small.check("func.func private @f()").ok);
});

test("a large alias on many ops is verified, and its limit is named", () => {
  const source = `#all = [${lines(6000, () => "@f").replaceAll("\n", ", ")}]
func.func private @f()
func.func private @spare()
${lines(6000, () => withAttribute("#all"))}`;
  const { ok, diagnostics, symbols, uses } = engine.analyze(source);
  assert.deepEqual([ok, diagnostics.map(({ code }) => code)], [true, ["limit-exceeded"]]);
  assert.match(diagnostics[0].message, /500,000/);
  assert.ok(uses.length < 1_000_000);
  assert.deepEqual(
    symbols.map(({ live }) => live),
    [true, null],
  );
  assert.equal(engine.dce(source).ok, false);
  assert.equal(engine.check(`${source}\nfunc.func @bad()`).ok, false);
});

test("thousands of markers for one line each meet their own diagnostic, in any order", () => {
  const count = 4000;
  const markers = lines(count, (i) => `// expected-error @unknown {{'m${(i * 7) % count}' does}}`);
  const chunk = (i) => `func.call @m${i}() : () -> () loc(unknown)\n// -----`;
  const options = { splitInputFile: true, verifyDiagnostics: true };
  assert.deepEqual(engine.check(`${markers}\n${lines(count, chunk)}\n`, options).diagnostics, []);
});
