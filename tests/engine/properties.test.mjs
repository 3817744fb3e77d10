// SEED picks other inputs, and RUNS multiplies their number.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { load } from "symscope";
import { anyOptions, damagedSource, validModule } from "../support/arbitraries.mjs";
import { link } from "../support/internals.mjs";

const engine = await load();
const { SEED = 1, RUNS = 1 } = process.env;

function property(name, runs, arbitraries, check) {
  const checked = fc.asyncProperty(
    ...arbitraries,
    async (...values) => void (await check(...values)),
  );
  test(name, () => fc.assert(checked, { seed: Number(SEED), numRuns: runs * Number(RUNS) }));
}

function assertRangesWithin(source, result) {
  JSON.stringify(result, (key, value) => {
    if (key !== "range" && key !== "opRange") return value;
    const { from, to } = value;
    assert.ok(from >= 0 && from <= to && to <= source.length, `${from}..${to} of ${source.length}`);
  });
}

/** What a module means, whatever its symbols are called. */
function meaning(source) {
  const { ok, symbols, uses } = engine.analyze(source);
  return {
    ok,
    symbols: symbols.map(({ op, table, visibility, live }) => ({ op, table, visibility, live })),
    uses: uses.map(({ owner, target, status }) => ({ owner, target, status })),
  };
}

property(
  "every prefix of a valid file gives a report",
  3,
  [validModule.filter(({ length }) => length < 800)],
  (source) => {
    assert.equal(engine.check(source).ok, true);
    for (let end = 0; end < source.length; end++) {
      const prefix = source.slice(0, end);
      const report = engine.analyze(prefix);
      assert.equal(report.ok, !report.diagnostics.some(({ severity }) => severity === "error"));
      if (end >= "module {".length && end < source.lastIndexOf("}"))
        assert.equal(report.ok, false, prefix);
      assertRangesWithin(prefix, report);
    }
  },
);

property("ranges lie inside the source", 400, [damagedSource, anyOptions], (source, options) => {
  for (const method of ["analyze", "trace", "dce", "updateMarkers"]) {
    assertRangesWithin(source, engine[method](source, options));
  }
});

property("all three orders accept exactly the same modules", 600, [damagedSource], (source) => {
  const [declared, ...others] = ["declared", "traits-first", "op-first"].map(
    (order) => engine.check(source, { order }).ok,
  );
  assert.deepEqual(others, [declared, declared]);
});

const text = fc.string({ unit: "binary" });
const record = (fields, requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const sharedState = record(
  {
    source: fc.oneof(text, damagedSource),
    options: fc.oneof(anyOptions, record({ definitions: text })),
    anchor: text,
    view: record({ symbol: fc.array(text), panel: text }, []),
  },
  ["source", "options"],
);

property("links round-trip", 100, [sharedState], async (state) => {
  assert.deepEqual(await link.decodeLink(await link.encodeLink(state)), state);
});

const newName = fc.string({ unit: "grapheme", minLength: 1 }).map((name) => `${name}.new`);

property(
  "rename keeps the meaning, and renaming back restores the names",
  200,
  [validModule, fc.nat(), newName],
  (source, number, name) => {
    const paths = (ir) => engine.analyze(ir).symbols.map(({ path }) => path);
    const before = paths(source);
    const symbol = number % before.length;
    const there = engine.rename(source, symbol, name);
    assert.equal(paths(there.text)[symbol].at(-1), name);
    assert.deepEqual(meaning(there.text), meaning(source));
    const back = engine.rename(there.text, symbol, before[symbol].at(-1));
    assert.deepEqual(paths(back.text), before);
    assert.deepEqual(meaning(back.text), meaning(source));
  },
);

property("dce leaves the live symbols, and is idempotent", 200, [validModule], (source) => {
  const once = engine.dce(source);
  assert.equal(once.ok, true);
  const live = engine.analyze(source).symbols.filter((symbol) => symbol.live);
  assert.deepEqual(
    engine.analyze(once.text).symbols.map(({ path }) => path),
    live.map(({ path }) => path),
  );
  assert.equal(engine.dce(once.text).text, once.text);
});
