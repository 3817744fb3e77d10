import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertText, eventually, open, withSource } from "./playground.mjs";

const positive = (value) =>
  `"test.positive_int_attr_with_interface"() {int_attr = ${value}} : () -> ()`;
const RETURN = '"func.return"() : () -> ()';
const ORDERS = ["traits-first", "declared", "op-first"];

test("each order gives its own verdict as soon as it is chosen", async (t) => {
  const [crashInInterface, crashInVerify] = [
    /^error: .*Interface.*would-crash/s,
    /^error: .*verify\(\).*would-crash/s,
  ];
  const [own, fromInterface, parent] = [
    /^error: (?!.*would-crash).*integer/s,
    /^error: (?!.*would-crash).*op .*positive/s,
    /^error: .*expects parent op 'func.func'/,
  ];
  const table = [
    [positive('"foo"'), crashInInterface, own, own],
    [positive(-1), fromInterface, fromInterface, fromInterface],
    [RETURN, parent, parent, crashInVerify],
    [positive(1), /^$/, /^$/, /^$/],
  ];
  const app = await open(t);
  for (const [source, ...verdicts] of table) {
    await app.paste(source);
    for (const [index, order] of ORDERS.entries()) {
      await app.choose("Verification order", order);
      await assertText(app.diagnostics, verdicts[index]);
    }
  }
});

test("the trace shows both orders, where they part, and that op first was never merged", async (t) => {
  const app = await open(t, withSource(RETURN));
  await app.tab("Trace").click();
  const [traitsFirst, opFirst] = ["Traits first", "Op first"].map((name) =>
    app.page.getByRole("region", { name }),
  );
  await assertText(
    traitsFirst,
    /in effect.*failed.*The orders part here.*expects parent op.*verify\(\)/s,
  );
  await assertText(opFirst, /would crash.*The orders part here.*verify\(\)/s);
  await app.choose("Verification order", "op-first");
  await assertText(opFirst, /in effect/);
  await assertText(
    app.page.getByRole("tabpanel", { name: "Trace" }),
    /never merged.*The author's case.*The reviewers' case/s,
  );
});

test("stepping shows why the last function's bad call is reported first", async (t) => {
  const app = await open(t, "#example/last-call-first");
  await assertText(
    app.diagnostics,
    /^error: .*'lost'.*\nhidden error: .*'gone'.*hidden by the error at 9:3/s,
  );
  await app.button("Whole module").click();
  const highlighted = app.page.locator(".cm-line:has(.mark-verifying)");
  await app.button("Next error").click();
  await assertText(highlighted, /@lost/);
  await assertText(app.page.locator(".current-step"), /verifySymbolUses.*failed/s);
  await app.button("Next step").click();
  await assertText(highlighted, /@gone/);
  await assertText(app.page.locator(".current-step"), /not reached/);
});

test("the Definitions tab changes the verdict, and shows its own mistakes", async (t) => {
  const definition = readFileSync("core/dialects/examples/positive_int.td", "utf8");
  const app = await open(t, withSource(positive('"foo"')));
  await assertText(app.diagnostics, /^error: (?!.*would-crash)/s);
  await app.tab("Definitions").click();
  await app.paste(definition.replace(/,\s*VerifyOpBeforeTraits/, ""), app.definitions);
  await assertText(app.diagnostics, /would-crash/);

  await app.paste("\ndef Broken : ;", app.definitions);
  await assertText(app.diagnostics, /definitions:2:\d+/);
  await app.page.locator(".cm-lintRange-error, .cm-lintPoint-error").first().waitFor();
});

test("the cost of lookups is shown both ways", async (t) => {
  const app = await open(t, "#lesson/lookup-cost");
  await app.skipPrediction();
  const cost = (name) => app.page.getByRole("region", { name }).locator("b").textContent();
  await eventually(async () =>
    assert.deepEqual(
      [await cost("Each use scans the table"), await cost("The table checks its uses")],
      ["8", "9"],
    ),
  );
});
