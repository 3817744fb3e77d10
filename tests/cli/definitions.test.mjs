import assert from "node:assert/strict";
import { test } from "node:test";
import { folderWith, symscope } from "../support/workspace.mjs";

const dialect = (name, body = "") =>
  `def D : Dialect { let name = "${name}"; }\ndef AOp : Op<D, "a"> { let assemblyFormat = "attr-dict"; ${body} }`;
const folder = folderWith({
  "p.td": dialect("p"),
  "q.td": `\uFEFF${dialect("q")}\n`,
  "misspelt.td": dialect("m", "let hasVerifer = 1;"),
  "gaps.td": `${dialect("g", "let hasVerifier = 1;")}\ndef BOp : Op<D, "b"> { let hasCustomAssemblyFormat = 1; }`,
  "a.mlir": "p.a\nq.a\n",
  "empty.mlir": "",
  "list.json": "[]",
  "nothing.json": '{"!instanceof": {}}',
});

test("--definitions may be repeated, and each file has its own names", () => {
  const both = symscope(
    folder,
    "check a.mlir --strict --definitions p.td --definitions q.td --definitions p.td",
  );
  assert.deepEqual([both.status, both.stderr], [0, ""]);
  assert.equal(symscope(folder, "check a.mlir --strict --definitions q.td").status, 1);
});

test("a mistake is placed in its own file", () => {
  const flags = "--definitions p.td --definitions q.td --definitions misspelt.td";
  const { status, stderr } = symscope(folder, `check a.mlir ${flags}`);
  assert.equal(status, 1);
  assert.match(
    stderr,
    /^misspelt.td:2:62: error: an op has no field 'hasVerifer'; did you mean 'hasVerifier'\?\ndef AOp/,
  );
  assert.match(
    symscope(folder, `check a.mlir ${flags} --format github`).stdout,
    /^::error file=misspelt.td,line=2,col=62,/,
  );
});

test("warnings about definitions are one summary for all inputs, unless asked for", () => {
  const command = "check empty.mlir empty.mlir --definitions gaps.td";
  assert.equal(
    symscope(folder, command).stderr,
    "symscope: gaps.td: unchecked: 1 custom form, 1 verifier; --definition-warnings lists them\n",
  );
  assert.match(
    symscope(folder, `${command} --definition-warnings`).stderr,
    /^gaps.td:2:5: warning: verify\(\) of 'g.a'/,
  );
  assert.equal(
    JSON.parse(symscope(folder, `${command} --format json`).stdout)[0].diagnostics.length,
    2,
  );
  assert.equal(symscope(folder, `${command} --werror`).status, 1);
});

test("import names a file that holds no records", () => {
  for (const name of ["p.td", "list.json"]) {
    const { status, stdout, stderr } = symscope(folder, `import ${name}`);
    assert.deepEqual(
      [status, stdout, stderr],
      [2, "", `symscope: ${name} is not the output of llvm-tblgen --dump-json\n`],
    );
  }
  assert.match(symscope(folder, "import nothing.json").stderr, /define no op, type or attribute/);
});
