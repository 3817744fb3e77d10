// symbols, explain, calls, graph and trace.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folderWith, symscope } from "../support/workspace.mjs";
import { BROKEN, BROKEN_MESSAGE, NESTED, TWO_ERRORS, VALID } from "./inputs.mjs";

const folder = folderWith();
const on = (input, args) => symscope(folder, args, { input });

test("symbols draws the tree, unnamed tables included", () => {
  assert.equal(
    on(`module {\n  func.func private @inner()\n}\n${NESTED}`, "symbols -").stdout,
    `builtin.module
├─ builtin.module
│  └─ @inner  func.func, private, declaration, dead
└─ @lib  builtin.module, public
   ├─ @entry  func.func, nested, declaration, 1 use
   └─ @secret  func.func, private, declaration, dead
`,
  );
});

test("--anchor keeps nested symbols alive", () => {
  const source = NESTED.replace("@lib::@entry", "@lib");
  const isEntryLive = (flags) =>
    JSON.parse(on(source, `symbols - --format json${flags}`).stdout).symbols[1].live;
  assert.deepEqual([isEntryLive(""), isEntryLive(" --anchor @lib")], [false, true]);
});

for (const command of [
  "symbols -",
  "calls -",
  "graph - --format dot",
  "trace -",
  "explain - @missing",
]) {
  test(`${command} works on broken IR, and reports its error`, () => {
    const { status, stdout, stderr } = on(BROKEN, command);
    assert.equal(status, 1);
    assert.match(stdout, /@main|@missing/);
    assert.ok(stderr.includes(BROKEN_MESSAGE));
  });
}

test("explain gives a symbol's liveness, spellings, uses and lookup", () => {
  const { status, stdout } = on(NESTED, "explain - @lib::@entry");
  assert.equal(status, 0);
  assert.match(stdout, /^@lib::@entry, func\.func at <stdin>:2\n/);
  assert.match(stdout, /Spellings:\n +@entry from @lib\n +@lib::@entry from the root\n/);
  assert.match(
    stdout,
    /^Lookup of @lib::@entry in app\.use at <stdin>:5\n.*\n {2}1\. .*\n {2}2\. .*\n {2}Result: resolved/m,
  );
});

test("explain follows a reference from where it is written", () => {
  const source = `func.func private @missing()\nmodule @inner {\n${BROKEN}}\n`;
  const { lookups } = JSON.parse(on(source, "explain - @missing --format json").stdout);
  assert.deepEqual(
    lookups.map(({ cause }) => cause),
    ["outer-table"],
  );
});

test("explain fails on a name that is nowhere, and offers the near one", () => {
  const { status, stdout } = on(VALID, "explain - @helpr");
  assert.equal(status, 1);
  assert.match(stdout, /Result: broken \(missing\).*\n {2}Candidate: @helper,/);
});

test("calls lists callees, callers and recursive groups", () => {
  const source = VALID.replace("@helper() {", "@helper() {\n  call @helper() : () -> ()");
  assert.equal(
    on(source, "calls -").stdout,
    "@main\n  calls @helper\n@helper\n  calls @helper\n  called by @main, @helper\n@unused\nrecursive: @helper\n",
  );
});

const HOSTILE = String.raw`func.func private @"</svg><script>\22\\N &lt; %% ]"()`;

test("in SVG, names stay text", () => {
  const { status, stdout } = on(`${VALID}${HOSTILE}`, "graph -");
  assert.equal(status, 0);
  assert.match(stdout, /<svg[\s\S]*>@helper[\s\S]*<\/svg>\s*$/);
  assert.ok(stdout.includes(String.raw`&lt;/svg&gt;&lt;script&gt;\22\\N &amp;lt; %% ]`));
  assert.doesNotMatch(stdout, /<script/);
});

test("Mermaid nests tables and marks what is dead or broken, and names stay text", () => {
  const { stdout } = on(`${NESTED}${BROKEN}${HOSTILE}`, "graph - --format mermaid");
  assert.match(
    stdout,
    /^flowchart LR\n {2}subgraph n0 .*\n {4}subgraph n1 \["@lib.*\n {6}n2\{\{"@entry/,
  );
  assert.match(stdout, /"@secret .*dead\)"\]:::dead$/m);
  assert.match(stdout, /^ {2}n\d -\.-x n\d$/m);
  assert.doesNotMatch(stdout, /<|%%/);
});

test("trace lists each step with its status, then the hidden errors and the lookups' cost", () => {
  const { stdout, stderr } = on(TWO_ERRORS, "trace -");
  assert.match(stdout, /^func\.func @first, line 1\n {2}(passed|not-reached) /m);
  assert.match(
    stdout,
    /^ {2}failed .*\n +'func\.func' op symbol declaration cannot have public visibility$/m,
  );
  assert.match(stderr, /hidden: mlir-opt stops at the error at <stdin>:\d:1/);
  assert.match(
    on(VALID, "trace -").stdout,
    /^1 lookup: \d+ name comparisons? with cached tables, \d+ with linear scans$/m,
  );
});

test("trace --at shows one op in both orders, and marks where they part", () => {
  const source = '\n  "func.return"() : () -> ()\n';
  const { stdout } = on(source, "trace - --at 2");
  assert.match(stdout, /^func\.return, line 2\n +traits-first +op-first\n/);
  assert.match(stdout, /^\* passed .* would-crash +verify\(\)$/m);
  assert.match(on(VALID, "trace - --at 2").stdout, /^ {2}passed .* passed /m);
  assert.match(stdout, /^traits-first, failed: .*expects parent op 'func\.func'$/m);
  assert.deepEqual(Object.keys(JSON.parse(on(source, "trace - --at 2:5 --format json").stdout)), [
    "traits-first",
    "op-first",
  ]);
});
