// Help, wrong calls, pipes and terminals.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LESSON, SOLVED } from "../support/sample-lesson.mjs";
import { CLI, ENV, folderWith, run, symscope } from "../support/workspace.mjs";
import { BROKEN, NESTED, VALID } from "./inputs.mjs";

const many = Array.from({ length: 20_000 }, (_, i) => `func.func private @f${i}()\n`).join("");
const folder = folderWith({
  "valid.mlir": VALID,
  "broken.mlir": BROKEN,
  "many.mlir": many,
  "empty/notes.txt": "",
});
const shell = (command) => run(folder, "bash", ["-o", "pipefail", "-c", command, CLI]);

test("--help gives an example for each command, and each example runs", () => {
  const { stdout } = symscope(folder, "--help");
  const commands = Array.from(stdout.matchAll(/^ {2}([a-z-]+) .*\n +symscope (\1 .*)$/gm));
  assert.equal(commands.length, 21);
  for (const [, name, example] of commands) {
    assert.ok(symscope(folder, [name, "--help"]).stdout.includes(`symscope ${example}\n`));
    if (["open", "serve", "import"].includes(name)) continue;
    const library = `${NESTED.replaceAll("entry", "helper")}`;
    const cwd = folderWith({
      "a.mlir": library,
      "b.mlir": BROKEN,
      "tests/a.mlir": VALID,
      "c.mlir": VALID,
      "passes.log": `// -----// IR Dump After CSE (cse) //----- //\n${VALID}`,
      "checks.txt": "DCE: @lib",
      "lesson.yaml": LESSON,
      "homework/ada.mlir": SOLVED,
    });
    const { status, stderr } = run(cwd, "bash", ["-c", `"$0" ${example}`, CLI]);
    assert.equal(status, name === "check" ? 1 : 0, `${example}: ${stderr}`);
  }
});

test("--version gives the version", () => {
  assert.match(symscope(folder, "--version").stdout, /^\d+\.\d+\.\d+\n$/);
});

for (const [args, cause] of [
  [[], /no command given/],
  ["frobnicate", /unknown command "frobnicate"/],
  ["valid.mlir", /try symscope check valid\.mlir/],
  ["check", /missing FILE/],
  ["check absent.mlir", /cannot read absent\.mlir: no such file/],
  ["check empty", /cannot read empty: it is a folder/],
  ["check valid.mlir -canonicalize", /unknown flag -canonicalize; see symscope check --help/],
  ["check valid.mlir --constructor", /unknown flag --constructor/],
  ["check valid.mlir --order sideways", /--order takes one of declared, traits-first, op-first/],
  ["check valid.mlir --format", /--format takes one of .* but got nothing/],
  ["check valid.mlir --definitions --all", /--definitions takes FILE\.td/],
  ["check valid.mlir --all=maybe", /--all takes no value/],
  ["check valid.mlir --definitions absent.td", /cannot read absent\.td/],
  ["check #v1=AAB", /link is cut off/],
  ["check #v2=AAAA", /newer version/],
  ["symbols valid.mlir broken.mlir", /unexpected argument "broken\.mlir"/],
  ["symbols valid.mlir --anchor @nowhere", /@nowhere is not a symbol table/],
  ["explain valid.mlir", /missing REFERENCE/],
  ["explain valid.mlir @@", /not a symbol reference/],
  ["trace valid.mlir --at 99", /has no line 99/],
  ["trace valid.mlir --at x", /--at takes LINE/],
  ["dce - --write", /--write needs a file/],
  ["set-visibility valid.mlir @main secret", /one of public, private, nested/],
  ["test empty", /no \.mlir files under empty/],
  ["link valid.mlir --base nowhere", /--base takes a URL/],
  ["serve --port 70000", /--port takes a number/],
]) {
  test(`"symscope ${args}" gives status 2 and one line`, () => {
    const { status, stdout, stderr } = symscope(folder, args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /^symscope: [^\n]+\n$/);
    assert.match(stderr, cause);
  });
}

test("an unreadable file does not keep the others from being checked", () => {
  const { status, stderr } = symscope(folder, "check absent.mlir broken.mlir");
  assert.equal(status, 2);
  assert.match(stderr, /^broken\.mlir:2:3: error/m);
});

test("after --, a name that starts with a dash is a file", () => {
  assert.equal(symscope(folderWith({ "-all": BROKEN }), "check -- -all").status, 1);
});

test("a closed pipe ends it quietly", () => {
  assert.deepEqual(shell('"$0" symbols many.mlir | head -1'), {
    status: 0,
    stdout: "builtin.module\n",
    stderr: "",
  });
});

test("output into a slow pipe is not cut short", () => {
  const { stdout } = shell('"$0" symbols many.mlir --format json | (sleep 1; cat)');
  assert.equal(JSON.parse(stdout).symbols.length, 20_000);
});

test("colour is for a terminal only, and NO_COLOR turns it off", () => {
  const onTerminal = ["--import", "data:text/javascript,process.stderr.isTTY=true"];
  const hasColour = (flags, env) =>
    run(folder, process.execPath, [...flags, CLI, "check", "broken.mlir"], {
      env: { ...ENV, TERM: "xterm", ...env },
    }).stderr.includes("\x1b[");
  assert.equal(hasColour(onTerminal), true);
  assert.equal(hasColour(onTerminal, { NO_COLOR: "1" }), false);
  assert.equal(hasColour([]), false);
});
