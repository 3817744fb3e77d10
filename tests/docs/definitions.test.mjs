import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { load } from "symscope";

const engine = await load();
const read = (path) => readFile(new URL(`../../${path}`, import.meta.url), "utf8");
const page = await read("docs/definitions.md");
const examples = [...page.matchAll(/```tablegen\n(.*?)```\s*```mlir\n(.*?)```/gs)];

test("every definition on the page has IR to go with it", () => {
  assert.ok(examples.length > 0);
  assert.equal(examples.length, page.match(/```tablegen/g).length);
});

for (const [, definitions, source] of examples) {
  test(`the example of the ${definitions.match(/name = "(\w+)"/)[1]} dialect`, () => {
    assert.deepEqual(engine.check("", { definitions }).diagnostics, []);
    const options = { definitions, splitInputFile: true, verifyDiagnostics: true };
    const report = engine.check(source, options);
    assert.deepEqual(report.diagnostics, []);
    assert.equal(report.coverage.loose, 0);
  });
}

test("the prelude has each constraint and trait that the page lists", async () => {
  const prelude = await read("core/dialects/prelude.td");
  const table = page.match(/\| Kind \| Names \|.*?\n\n/s)[0];
  for (const [, name] of table.matchAll(/`(\w+)/g)) {
    assert.match(prelude, new RegExp(`^(def|class) ${name}\\b`, "m"));
  }
});
