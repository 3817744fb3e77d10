import assert from "node:assert/strict";
import { test } from "node:test";
import { folderWith, symscope } from "../support/workspace.mjs";
import { BROKEN, BROKEN_MESSAGE, REACHES_PRIVATE, TWO_ERRORS, VALID } from "./inputs.mjs";

const folder = folderWith({ "valid.mlir": VALID, "broken.mlir": BROKEN, "two.mlir": TWO_ERRORS });
const check = (flags, input) => symscope(folder, `check - ${flags}`.trim(), { input });

test("IR that was checked in full and is right prints nothing", () => {
  assert.deepEqual(symscope(folder, "check valid.mlir"), { status: 0, stdout: "", stderr: "" });
});

test("an error is printed as mlir-opt prints it, and what Symscope adds is marked", () => {
  const { status, stdout, stderr } = symscope(folder, "check valid.mlir broken.mlir");
  const [first, line, caret, ...extra] = stderr.trimEnd().split("\n");
  assert.deepEqual([status, stdout], [1, ""]);
  assert.equal(first, `broken.mlir:2:3: error: ${BROKEN_MESSAGE}`);
  assert.deepEqual([line, caret], ["  call @missing() : () -> ()", "  ^"]);
  assert.notEqual(extra.length, 0);
  for (const remark of extra) assert.match(remark, /^ {2}= symscope: /);
});

test("a note has its own place and source line", () => {
  const { stderr } = check("", "func.func private @f()\nfunc.func private @f() // again\n");
  assert.match(
    stderr,
    /^<stdin>:1:1: note: see existing symbol definition here\nfunc.func private @f\(\)\n\^$/m,
  );
});

test("the caret stands under its op after tabs and non-ASCII text", () => {
  const { stderr } = check("", 'func.func private @"é"()\tfunc.func @g()\n');
  const [first, line, caret] = stderr.split("\n");
  assert.match(first, /^<stdin>:1:27: error: /);
  assert.equal(caret.indexOf("^"), line.indexOf("func.func @g"));
});

test("of a huge line only the part around the caret is shown", () => {
  const { stderr } = check("", `${" ".repeat(100_000)}func.func @g() // ${"x".repeat(100_000)}`);
  assert.match(stderr, /^\.\.\. +func\.func @g\(\) \/\/ x+\.\.\.$/m);
  assert.ok(stderr.length < 3000);
});

test("control characters in the source do not reach the terminal", () => {
  const { stderr } = check("", "func.func @g() // \x1b[2J\n");
  assert.match(stderr, /\/\/ \\1B\[2J/);
  assert.ok(!stderr.includes("\x1b"));
});

test("a loc(...) gives the place, and the written line is named", () => {
  const { stderr } = check("", '\nfunc.func @g() loc("model.py":7:9)\n');
  assert.match(stderr, /^model\.py:7:9: error: .*\n {2}= symscope: written at <stdin>:2$/m);
});

test("hidden errors come with --all, and say what hides them", () => {
  const plain = symscope(folder, "check two.mlir").stderr;
  assert.equal(plain.match(/: error: /g).length, 1);
  assert.match(plain, /--all shows 1 more error/);
  const all = symscope(folder, "check --all two.mlir").stderr;
  assert.equal(all.match(/: error: /g).length, 2);
  assert.match(all, /hidden: mlir-opt stops at the error at two\.mlir:\d:1/);
});

test("ops that were read loosely are owned up to", () => {
  const { status, stderr } = check("", "my.op 1, 2\n");
  assert.equal(status, 0);
  assert.match(stderr, /1 of \d ops? read loosely/);
});

test("mlir-opt's flags work with one dash or two", () => {
  const input = `${VALID}// -----\n// expected-error @below {{cannot have public visibility}}\nfunc.func @main()\n`;
  assert.equal(check("", input).status, 1);
  assert.equal(check("-split-input-file -verify-diagnostics", input).status, 0);
  assert.equal(
    check("--split-input-file --verify-diagnostics --mlir-print-op-generic", input).status,
    0,
  );
  assert.equal(check("--split-input-file --verify-diagnostics=false", input).status, 1);
});

for (const [input, accepting, refusing] of [
  ["my.op 1\n", "--unknown-ops read", "-allow-unregistered-dialect"],
  ['"my.op"() : () -> ()\n', "--allow-unregistered-dialect", "--unknown-ops=reject"],
  ["func @f() {\n  return\n}\n", "--syntax legacy", "--syntax current"],
  [REACHES_PRIVATE, "--visibility warn", "--werror"],
]) {
  test(`${accepting} accepts what ${refusing} refuses`, () => {
    assert.deepEqual([check(accepting, input).status, check(refusing, input).status], [0, 1]);
  });
}

test("--visibility enforce fails a path through a private symbol", () => {
  const uses = (flags) =>
    JSON.parse(
      symscope(folder, `symbols - --format json ${flags}`, { input: REACHES_PRIVATE }).stdout,
    ).uses;
  assert.equal(uses("--visibility warn")[0].status, "resolved");
  assert.equal(uses("--visibility enforce")[0].status, "broken");
});

test("--definitions adds ops, and a mistake in them is placed in their file", () => {
  const definitions = `def My_Dialect : Dialect { let name = "my"; }
def My_TagOp : Op<My_Dialect, "tag"> { let arguments = (ins I32Attr:$id); }
`;
  const cwd = folderWith({
    "my.td": definitions,
    "bad.td": `${definitions}def ;\n`,
    "a.mlir": '"my.tag"() : () -> ()\n',
  });
  assert.equal(symscope(cwd, "check a.mlir").status, 0);
  assert.match(
    symscope(cwd, "check a.mlir --definitions my.td").stderr,
    /^a\.mlir:1:1: error: 'my\.tag' op requires attribute 'id'/,
  );
  assert.match(
    symscope(cwd, "check a.mlir --definitions bad.td").stderr,
    /^bad\.td:3:\d+: error: .*\ndef ;\n/m,
  );
});

test("--format json gives a report for each file", () => {
  const { status, stdout, stderr } = symscope(folder, "check --format json valid.mlir broken.mlir");
  const reports = JSON.parse(stdout);
  assert.deepEqual([status, stderr], [1, ""]);
  assert.deepEqual(
    reports.map(({ file, ok }) => [file, ok]),
    [
      ["valid.mlir", true],
      ["broken.mlir", false],
    ],
  );
  assert.equal(reports[1].diagnostics[0].message, BROKEN_MESSAGE);
});

test("--format github gives one escaped annotation for each diagnostic", () => {
  const cwd = folderWith({ "a,b.mlir": BROKEN.replace("@missing", '@"5%\\0A::error::x"') });
  const { status, stdout } = symscope(cwd, "check --format github a,b.mlir");
  assert.equal(status, 1);
  assert.match(
    stdout,
    /^::error file=a%2Cb\.mlir,line=2,col=3,title=unresolved-reference::'func\.call' op '5%25%0A::error::x' [^\n]*\n$/,
  );
});

test("a share link stands for a file, with its options, and flags go over them", () => {
  const link = symscope(folder, "link - --unknown-ops reject", { input: "my.op\n" }).stdout.trim();
  assert.match(symscope(folder, ["check", link]).stderr, /^<link>:1:1: error: /);
  assert.equal(symscope(folder, ["check", link, "--unknown-ops", "read"]).status, 0);
  assert.equal(symscope(folder, ["check", `#src=${encodeURIComponent(BROKEN)}`]).status, 1);
});

test("bytecode is named as the cause", () => {
  const { status, stderr } = check("", Buffer.from("ML\xefR\x0dMLIR22\x00\x01\x95", "latin1"));
  assert.equal(status, 2);
  assert.match(stderr, /<stdin> is MLIR bytecode/);
});

const withAttribute = (value) =>
  `"test.positive_int_attr_with_interface"() {int_attr = ${value}} : () -> ()`;

for (const [input, ...outcomes] of [
  [withAttribute('"foo"'), "would-crash", "error", "error"],
  [withAttribute("-1"), "error", "error", "error"],
  [withAttribute("1"), "ok", "ok", "ok"],
  ['"func.return"() : () -> ()', "error", "error", "would-crash"],
]) {
  test(`--order decides the outcome of ${input}`, () => {
    const found = ["traits-first", "declared", "op-first"].map((order) => {
      const [{ ok, diagnostics }] = JSON.parse(
        check(`--order ${order} --format json`, input).stdout,
      );
      if (ok) return "ok";
      return diagnostics[0].code === "would-crash" ? "would-crash" : "error";
    });
    assert.deepEqual(found, outcomes);
  });
}
