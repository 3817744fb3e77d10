// A dialect in several files goes through the real llvm-tblgen and `symscope import`.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import "../support/internals.mjs";
import { engine } from "../support/symbols.mjs";
import { folderWith, ROOT, succeed, symscope } from "../support/workspace.mjs";

const { Dice } = await import("../../scripts/differential/generate.ts");
const { Importer, NotRecords, RecordFile } = await import("../../wasm/src/importer/index.ts");

const TBLGEN = process.env.TBLGEN ?? "llvm-tblgen-22";
const INCLUDE = dirname(process.env.MLIR_RECORDS ?? "/usr/lib/llvm-22/include/mlir");
const SHOP = join(ROOT, "tests/reference/shop");

const folder = folderWith();
for (const name of ["Ops", "Till"]) {
  const flags = ["--dump-json", "-I", INCLUDE, "-I", SHOP, "-o", `${name}.json`];
  succeed(folder, TBLGEN, [...flags, join(SHOP, `${name}.td`)]);
}
const imported = symscope(folder, "import Ops.json Till.json");
const definitions = imported.stdout;

const inFunction = (line) =>
  `shop.func @f(%t: tensor<2xf32>, %c: !shop.crate<i8, 4>, %n: i32) {\n  ${line}\n  shop.return\n}`;
const check = (line) => engine.check(inFunction(line), { definitions });
const about = (line) =>
  check(line)
    .diagnostics.filter(({ input }) => input === "source")
    .map(({ line, message }) => `${line}: ${message}`);

test("the text has facts only, and nothing that is built in", () => {
  assert.equal(imported.status, 0, imported.stderr);
  assert.equal(
    imported.stderr,
    "symscope: imported 8 ops and 2 types and attributes; unchecked: 1 verifier, 1 constraint\n",
  );
  assert.match(definitions, /^defvar symscope_version = 1;\n/);
  assert.doesNotMatch(definitions, /PROSE|CPLUSPLUS|include|"addi"/);
});

test("valid IR is checked in full", () => {
  const { ok, unchecked, coverage } = check(
    "%0 = shop.mix %t, %t : tensor<2xf32>  %1 = shop.take fast 2 from %c : <i8, 4>  till.scan %c : <i8, 4>",
  );
  assert.deepEqual([ok, unchecked, coverage.loose], [true, [], 0]);
});

for (const [line, error] of Object.entries({
  "shop.add %t, %nope : tensor<2xf32>": /use of undeclared SSA value name/,
  '"shop.add"(%n, %n) : (i32, i32) -> i32':
    /operand #0 must be tensor of 32-bit float or 8-bit signless integer values/,
  "shop.take slow 0 from %c : <i8, 4>": /'count' failed to satisfy constraint: .* is positive/,
  "shop.take soon 1 from %c : <i8, 4>": /expected ::shop::Speed to be one of: slow, fast/,
  "shop.take slow 1 from %c : <i8, 5>": /expects different type than prior uses/,
  '"shop.take"(%c) <{speed = #shop<speed slow>, count = 1 : i32}> : (!shop.crate<i8, 4>) -> i1':
    /failed to verify that the item comes from the crate/,
  "till.scan %c : !shop.box": /unknown {2}type `box` in dialect `shop`/,
  "shop.sell %t": /its dialect has no op 'shop.sell'/,
  "shop.call @missing() : () -> ()": /@missing/,
})) {
  test(`${line} is reported`, () =>
    assert.match(about(line)[0] ?? "", new RegExp(`^2: .*${error.source}`)));
}

test("an op that needs C++ is not counted as checked", () => {
  const { ok, unchecked } = check("shop.weigh %n : i32");
  assert.deepEqual([ok, unchecked], [true, [{ op: "shop.weigh", count: 1 }]]);
});

test("a function with a C++ parser is a symbol, and its calls are uses", () => {
  const source = `${inFunction("shop.call @g() : () -> ()")}\nshop.func private @g() { shop.return }`;
  const { symbols, uses } = engine.analyze(source, { definitions });
  assert.deepEqual(
    symbols.map(({ path, visibility }) => `${path} ${visibility}`),
    ["f public", "g private"],
  );
  assert.deepEqual(
    uses.map(({ target }) => target),
    [1],
  );
});

test("dialects that were imported apart work together", () => {
  for (const name of ["Ops", "Till"]) {
    writeFileSync(join(folder, `${name}.td`), symscope(folder, `import ${name}.json`).stdout);
  }
  const input = inFunction("till.scan %c : <i8, 4> with %t : tensor<2xf32>");
  const { stderr } = symscope(folder, "check - --definitions Ops.td --definitions Till.td", {
    input,
  });
  assert.match(
    stderr,
    /^<stdin>:2:3: error: 'till.scan' op operand #1 must be variadic of tensor of 1-bit/,
  );
});

test("a check that MLIR's own ops always meet is not taken for granted of another's", () => {
  const traits = [
    "ShapedDimOpInterface",
    "HasParallelRegion",
    "TransformOpInterface",
    "ParamProducerTransformOpTrait",
    'OpInterfaceTrait<"InCpp">',
  ];
  writeFileSync(
    join(folder, "Own.td"),
    `include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.td"
    include "mlir/Interfaces/LoopLikeInterface.td"
    include "mlir/Interfaces/ShapedOpInterfaces.td"
    def Own : Dialect { let name = "own"; }
    ${traits.map((trait, i) => `def Op${i} : Op<Own, "op${i}", [${trait}]>;`).join("\n")}`,
  );
  succeed(folder, TBLGEN, ["--dump-json", "-I", INCLUDE, "-o", "Own.json", "Own.td"]);
  const { unchecked } = engine.check(traits.map((_, i) => `"own.op${i}"() : () -> ()`).join("\n"), {
    definitions: symscope(folder, "import Own.json").stdout,
  });
  assert.deepEqual(
    unchecked.map(({ op }) => op),
    traits.map((_, i) => `own.op${i}`),
  );
});

const records = JSON.parse(readFileSync(join(folder, "Ops.json"), "utf8"));
const importShop = (json) =>
  new Importer([new RecordFile(json)]).import((dialect) => dialect === "shop").text;

test("a trait may be named as a member of every JavaScript object is", () => {
  const Commutative = { ...records.Commutative, trait: "constructor" };
  const json = { ...records, Commutative };
  for (const name of json["!instanceof"].Op)
    json[name] = { ...json[name], traits: [{ def: "Commutative" }] };
  assert.match(importShop(json), /^def constructor : CheckedTrait/m);
});

test("a predicate that doubles at each level ends at a limit", () => {
  const json = { ...records };
  for (let i = 0; i < 60; i++) {
    const children = Array(2).fill({ def: `Level${i + 1}` });
    json[`Level${i}`] = { "!superclasses": ["And"], children };
  }
  json.Level60 = { "!superclasses": ["And"] };
  for (const name of json["!instanceof"].TypeConstraint)
    json[name] = { ...json[name], predicate: { def: "Level0" } };
  assert.throws(() => importShop(json), /refer to each other over 2000000 times/);
});

/** The shop's records, with each field that importing them reads noted in `read`. */
function watched(read) {
  const watch = (name, fields) =>
    new Proxy(fields, {
      get(_, field) {
        if (field in fields) read.set(`${name} ${field}`, [name, field]);
        return fields[field];
      },
    });
  const entries = Object.entries(records).filter(([, fields]) => typeof fields === "object");
  return Object.fromEntries(entries.map(([name, fields]) => [name, watch(name, fields)]));
}

/** With one part, at any depth, lost, doubled or replaced. */
function damaged(dice, value, junk) {
  if (typeof value === "string" && dice.percent(70)) {
    const at = dice.below(value.length + 1);
    const inserted = dice.pick(["", ...'"\\(<>)$`\n', "}]", "[{"]).repeat(dice.pick([1, 1, 500]));
    return value.slice(0, at) + inserted + value.slice(at + dice.below(4));
  }
  const keys = Object.keys(typeof value === "object" ? (value ?? {}) : {});
  if (keys.length === 0 || dice.percent(25)) return junk();
  const key = dice.pick(keys);
  const part = damaged(dice, value[key], junk);
  if (!Array.isArray(value)) return { ...value, [key]: part };
  return value.toSpliced(key, 1, ...dice.pick([[], [part], [part], [part, part]]));
}

test("damaged records give definitions that the engine judges, or an error that names the cause", () => {
  const { SEED = 1, RUNS = 1 } = process.env;
  const dice = new Dice(Number(SEED));
  const read = new Map();
  importShop(watched(read));
  const places = [...read.values()];
  const outcomes = new Set();
  for (let run = 0; run < 1000 * RUNS; run++) {
    const changed = {};
    for (let left = 1 + dice.below(6); left > 0; left--) {
      const [name, field] = dice.pick(places);
      const [other, otherField] = dice.pick(places);
      const alike = [{ def: name }, { def: other }, [{ def: name }], records[other][otherField]];
      const junk = () => dice.pick([null, -1, 1e300, "", "__proto__", [], {}, ...alike, ...alike]);
      changed[name] = { ...records[name], [field]: damaged(dice, records[name][field], junk) };
    }
    try {
      const text = importShop({ ...records, ...changed });
      const { ok, diagnostics } = engine.check(inFunction(""), { definitions: text });
      assert.ok(!diagnostics.some(({ code }) => /internal|out-of-memory/.test(code)), text);
      outcomes.add(ok ? "accepted" : "rejected");
    } catch (error) {
      assert.ok(error instanceof NotRecords, `run ${run}: ${error.stack}`);
      outcomes.add("refused");
    }
  }
  assert.deepEqual([...outcomes].sort(), ["accepted", "refused", "rejected"]);
});
