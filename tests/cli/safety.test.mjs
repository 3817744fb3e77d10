// What the CLI prints can be trusted, and so can its status.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertBroken, assertDead, assertValid } from "symscope/test";
import { CLI, folderWith, run, symscope } from "../support/workspace.mjs";
import { BROKEN, BROKEN_MESSAGE, VALID } from "./inputs.mjs";

const on = (input, args) => symscope(folderWith(), args, { input });

test("--strict fails on an op that is not checked", () => {
  for (const command of ["check", "symbols", "dce"]) {
    assert.equal(on("x.op", `${command} -`).status, 0);
    assert.equal(on(VALID, `${command} - --strict`).status, 0);
    const { status, stderr } = on("x.op", `${command} - --strict`);
    assert.deepEqual([status, /'x.op' is not checked/.test(stderr)], [1, true]);
  }
});

test("so does strict in the adapter's assertions", () => {
  const source = 'func.func private @f()\n"a.b"() {of = @gone} : () -> ()\nx.op';
  const assertions = [
    (options) => assertValid(source, options),
    (options) => assertDead(source, ["@f"], options),
    (options) => assertBroken("func.call @gone() : () -> ()\nx.op", "@gone", options),
  ];
  for (const assertion of assertions) {
    assertion({});
    assert.throws(() => assertion({ strict: true }), /'x.op' is not checked/);
  }
});

test("symbols says that it guessed", () => {
  assert.match(on("x.func @f() { x.end @f }", "symbols -").stderr, /guessed 1 symbol/);
});

test("check shows the error behind pasted text without --all", () => {
  const { stderr } = on(`$ cat a.mlir\n${BROKEN}`, "check -");
  assert.ok(stderr.includes(BROKEN_MESSAGE));
  assert.doesNotMatch(stderr, /--all/);
});

test("no name reaches the output with a control character, or starts a line", () => {
  const name = "a\\1B[2J\\C2\\9B\\0A::error::x";
  const source = `"${name}.b"() {sym_name = "${name}", of = @"${name}"} : () -> ()
func.func @f() { call @"${name}"() : () -> () return }
"x.y"() {of = @a
::error::x} : () -> ()`;
  const commands = [
    "check - --all",
    "check - --all --format=github",
    "check - --format=json",
    "symbols -",
    "calls -",
    "trace -",
    `explain - @"${name}"`,
    ...["svg", "dot", "mermaid"].map((format) => `graph - --format=${format}`),
  ];
  for (const command of commands) {
    const { stdout, stderr } = on(source, command);
    assert.match(stdout + stderr, /2J/, command);
    assert.doesNotMatch(stdout + stderr, /(?!\n)\p{Cc}|^\s*::error::/mu, command);
  }
});

test("output that is cut short is an error", { skip: process.platform === "win32" }, () => {
  const folder = folderWith({ "a.mlir": `// ${"x".repeat(100_000)}\n${VALID}` });
  const script = 'ulimit -f 8; "$0" "$1" dce a.mlir > out.mlir';
  const { status, stderr } = run(folder, "sh", ["-c", script, process.execPath, CLI]);
  assert.deepEqual([status, /cannot write the output/.test(stderr)], [2, true]);
});

const ring = (count, ...steps) =>
  Array.from({ length: count }, (_, i) => {
    const calls = steps.map((step) => `call @f${(i * step + 1) % count}() : () -> ()`);
    return `func.func @f${i}() { ${calls.join(" ")} return }`;
  }).join("\n");

test("graph draws a neighbourhood, to the depth that is asked for", () => {
  const names = (flags) =>
    on(ring(20, 1), `graph - --format=mermaid --around f5 ${flags}`.trim())
      .stdout.match(/@f\d+/g)
      .sort();
  assert.deepEqual(names(""), ["@f4", "@f5", "@f6"]);
  assert.deepEqual(names("--depth=2"), ["@f3", "@f4", "@f5", "@f6", "@f7"]);
  assert.equal(on(VALID, "graph - --around @absent").status, 2);
});

test("graph names the limits of Mermaid and of the layout", () => {
  const mermaid = on(ring(501, 1), "graph - --format=mermaid");
  assert.deepEqual([mermaid.status, /limit is 500.*--around/.test(mermaid.stderr)], [0, true]);
  const svg = on(ring(1000, 1, 7, 31), "graph - --timeout=0");
  assert.deepEqual(
    [svg.status, svg.stdout, /limit of 0 s.*--around/.test(svg.stderr)],
    [2, "", true],
  );
});

test("a message keeps the lines on which it quotes values, and a name stays on its line", () => {
  const assignment = `%a = "x.a"() : () -> f32
    %v = "x.v"() : () -> !emitc.lvalue<i32>
    emitc.assign %a : f32 to %v : !emitc.lvalue<i32>`;
  assert.match(
    on(assignment, "check -").stderr,
    /\('i32'\)\n {2}variable: %.*\n {2}value: %.*\n\n/,
  );
  const call = 'func.call @"a\\0A  variable: b"() : () -> ()';
  assert.match(on(call, "check -").stderr, /'a\\0A {2}variable: b' does not reference/);
});
