import assert from "node:assert/strict";
import { test } from "node:test";
import { lit } from "../support/internals.mjs";
import { folderWith, symscope } from "../support/workspace.mjs";
import { FILECHECK_CASES } from "./filecheck-cases.mjs";

const { randomCases } = await import("../../scripts/differential/filecheck.ts");
const { Dice } = await import("../../scripts/differential/generate.ts");

function check(checks, input, flags = []) {
  const named = (name, text) => ({ name, bytes: Buffer.from(text) });
  const args = new lit.Arguments(flags, lit.FILECHECK_FLAGS);
  return lit.runFileCheck(args, named("checks", checks), named("input", input));
}

for (const { what, checks, input, flags, status, message } of FILECHECK_CASES) {
  test(what, () => {
    const { verdict, messages } = check(checks, input, flags);
    assert.equal(verdict, ["matched", "mismatched", "malformed"][status], messages);
    assert.ok(messages.includes(message), messages);
  });
}

test("a failure shows the directive and the place in the input", () => {
  const folder = folderWith({ "a.txt": "CHECK: é [[X:.*]]\nCHECK-NEXT: [[X]]\n" });
  assert.deepEqual(symscope(folder, "filecheck a.txt", { input: "é \x1b\n\né \x1b\n" }), {
    status: 1,
    stdout: "",
    stderr: `a.txt:2:13: error: CHECK-NEXT: is not on the line after the previous match
CHECK-NEXT: [[X]]
            ^
<stdin>:3:4: note: 'next' match was here
é \\1B
  ^
<stdin>:1:5: note: previous match ended here
é \\1B
     ^
<stdin>:3:4: note: with "X" equal to "\\1B"
é \\1B
  ^
`,
  });
});

test("it exits with 0 for a match, and with 2 for what it cannot judge", () => {
  const folder = folderWith({
    good: "A: [[W]]\n",
    bad: "CHECK:\n",
    numeric: "CHECK: [[#N]]\n",
    in: "32",
  });
  assert.equal(symscope(folder, "filecheck good -check-prefix A -DW=32 --input-file in").status, 0);
  for (const [name, message] of Object.entries({
    bad: /bad:1:7: error: found empty check string/,
    numeric: /numeric:1:8: error: this needs FileCheck's numeric expressions/,
    absent: /cannot read absent/,
  })) {
    const { status, stderr } = symscope(folder, ["filecheck", name], { input: "1" });
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test("each block between labels reports its first failure", () => {
  const checks = "CHECK-LABEL: f\nCHECK: x\nCHECK: y\nCHECK-LABEL: g\nCHECK: z\n";
  assert.deepEqual(check(checks, "f\ng\n").messages.match(/^checks:\d/gm), [
    "checks:2",
    "checks:5",
  ]);
});

test("nested repetition takes no more than linear work", () => {
  assert.equal(check("CHECK: {{(a*)*(a|aa)+[bc]}}", "a".repeat(100_000)).verdict, "mismatched");
});

for (const [what, checks, input, limit] of [
  [
    "back-references",
    `CHECK: ${"[[X:a*]]".repeat(8)}b[[X]]c[[X]]$`,
    `${"a".repeat(200)}bca$`,
    /steps/,
  ],
  ["a count of empty matches", "CHECK-COUNT-2000000000: {{a*}}", "b", /steps/],
  ["nested counts", "CHECK: {{((a{255}){255}){255}b}}", "a", /million states/],
  ["nested groups", `CHECK: {{${"(".repeat(9999)}a${")".repeat(9999)}}}`, "a", /nested groups/],
]) {
  test(`${what} end at a limit`, () => assert.match(check(checks, input).needs, limit));
}

/** With a few stretches cut out, repeated many times, or replaced by any byte. */
function damaged(dice, text) {
  let bytes = Buffer.from(text);
  for (let left = dice.below(4); left > 0; left--) {
    const from = dice.below(bytes.length + 1);
    const to = Math.min(from + dice.below(6), bytes.length);
    const repeated = Array(dice.pick([2, 30, 3000])).fill(bytes.subarray(from, to));
    const middle = dice.pick([[], repeated, [Buffer.of(dice.below(256))]]);
    bytes = Buffer.concat([bytes.subarray(0, from), ...middle, bytes.subarray(to)]);
  }
  return bytes;
}

test("damaged directives and inputs get a verdict, with a reason that is safe to show", () => {
  const { SEED = 1, RUNS = 1 } = process.env;
  const dice = new Dice(Number(SEED));
  const verdicts = new Set();
  for (const { checks, input, flags } of randomCases(Number(SEED), 3000 * Number(RUNS))) {
    const texts = [damaged(dice, checks), damaged(dice, input)];
    const { verdict, messages, needs } = check(...texts, flags);
    const shown = JSON.stringify([...texts.map((text) => text.toString("latin1")), flags]);
    verdicts.add(verdict);
    if (verdict === "unsupported") assert.ok(needs, shown);
    else assert.equal(/error: /.test(messages), verdict !== "matched", shown);
    assert.doesNotMatch(messages, /[^\P{Cc}\n\t]/u, shown);
  }
  assert.deepEqual([...verdicts].sort(), ["malformed", "matched", "mismatched", "unsupported"]);
});
