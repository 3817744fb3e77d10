import assert from "node:assert/strict";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith, symscope } from "../support/workspace.mjs";
import { BROKEN, BROKEN_MESSAGE, NESTED, VALID } from "./inputs.mjs";

const rewrite = (args, input) => symscope(folderWith(), args, { input });

test("dce prints the result and leaves the file alone", () => {
  const folder = folderWith({ "a.mlir": VALID });
  assert.deepEqual(symscope(folder, "dce a.mlir"), {
    status: 0,
    stdout: VALID.replace("func.func private @unused()\n", ""),
    stderr: "",
  });
  assert.equal(readFileSync(join(folder, "a.mlir"), "utf8"), VALID);
});

test("privatize takes --exclude as a list, with or without @", () => {
  const source = ["a", "b", "c", "d"].map((name) => `func.func @${name}() { return }\n`).join("");
  assert.equal(
    rewrite("privatize - --exclude a,@b --exclude=c", source).stdout,
    source.replace("@d", "private @d"),
  );
});

test("rename takes its operands with or without @, and quotes where it must", () => {
  const expected = NESTED.replaceAll("@entry", '@"two words"');
  assert.equal(rewrite(["rename", "-", "@lib::@entry", '@"two words"'], NESTED).stdout, expected);
  assert.equal(rewrite(["rename", "-", "lib::entry", "two words"], NESTED).stdout, expected);
});

test("set-visibility changes the keyword", () => {
  assert.equal(
    rewrite("set-visibility - @lib::@secret nested", NESTED).stdout,
    NESTED.replace("private", "nested"),
  );
});

test("reduce keeps the error and drops the rest", () => {
  const { status, stdout } = rewrite("reduce -", BROKEN + VALID.replace("@main", "@other"));
  assert.equal(status, 0);
  assert.doesNotMatch(stdout, /helper/);
  assert.ok(rewrite("check -", stdout).stderr.includes(BROKEN_MESSAGE));
});

test("a refused rewrite says why, prints no IR and writes nothing", () => {
  const folder = folderWith({ "a.mlir": VALID });
  const { status, stdout, stderr } = symscope(folder, "rename a.mlir @helper main --write");
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /name-taken/);
  assert.equal(readFileSync(join(folder, "a.mlir"), "utf8"), VALID);
});

const crlf = (text) => text.replaceAll("\n", "\r\n");
const SAVED_AS = {
  CRLF: (text) => Buffer.from(crlf(text)),
  "mixed line ends": (text) => Buffer.from(text.replace("\n", "\r\n")),
  "UTF-8 with a BOM": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16LE with CRLF": (text) => Buffer.from(`\uFEFF${crlf(text)}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "Latin-1": (text) => Buffer.from(text, "latin1"),
  "no final newline": (text) => Buffer.from(text.trimEnd()),
};

for (const [form, save] of Object.entries(SAVED_AS)) {
  test(`a file saved as ${form} is read like any other, and --write keeps it so`, () => {
    const source = `// café\n${VALID}`;
    const folder = folderWith({ "a.mlir": save(source), "b.mlir": save(BROKEN) });
    assert.equal(
      symscope(folder, "check b.mlir").stderr,
      rewrite("check -", BROKEN).stderr.replace("<stdin>", "b.mlir"),
    );
    assert.deepEqual(symscope(folder, "rename a.mlir @helper aide --write"), {
      status: 0,
      stdout: "",
      stderr: "",
    });
    assert.deepEqual(
      readFileSync(join(folder, "a.mlir")),
      save(source.replaceAll("helper", "aide")),
    );
  });
}

test("--write goes through a symbolic link, keeps the mode and leaves nothing behind", () => {
  const folder = folderWith({ "a.mlir": VALID });
  chmodSync(join(folder, "a.mlir"), 0o664);
  symlinkSync("a.mlir", join(folder, "link.mlir"));
  assert.equal(symscope(folder, "dce link.mlir --write").status, 0);
  assert.doesNotMatch(readFileSync(join(folder, "a.mlir"), "utf8"), /unused/);
  assert.ok(lstatSync(join(folder, "link.mlir")).isSymbolicLink());
  assert.equal(statSync(join(folder, "a.mlir")).mode & 0o777, 0o664);
  assert.deepEqual(readdirSync(folder).sort(), ["a.mlir", "link.mlir"]);
});
