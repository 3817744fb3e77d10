// Runs the examples of the manual's pages, in order, in one folder for each page:
// - a block whose fence names a file, as in ```mlir a.mlir, is saved under that name;
// - each `$ command` of a console block must print what follows it, where ... stands for anything;
// - a js block is run as a module, and must succeed.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, test } from "node:test";
import { CLI, ENV, folderWith, ROOT, run, succeed } from "../support/workspace.mjs";

const PAGES = [
  "docs/lessons.md",
  "docs/cli.md",
  "docs/api.md",
  "docs/links.md",
  "docs/printing.md",
  "docs/timeline.md",
];

function folderWithPackage() {
  const folder = folderWith({
    "package.json": '{ "type": "module" }',
    "node_modules/.bin/.keep": "",
  });
  symlinkSync(ROOT, join(folder, "node_modules/symscope"));
  symlinkSync(CLI, join(folder, "node_modules/.bin/symscope"));
  return folder;
}

function checkSession(folder, session) {
  const env = { ...ENV, PATH: [join(folder, "node_modules/.bin"), ENV.PATH].join(delimiter) };
  for (const [, command, expected] of session.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
    const { stdout } = run(folder, "bash", ["-c", `exec 2>&1; ${command}`], { env });
    const literals = expected
      .split(/^ *\.\.\.\n|\.\.\./m)
      .map((part) => part.replace(/\W/g, "\\$&"));
    assert.ok(new RegExp(`^${literals.join("[^]*")}$`).test(stdout), `$ ${command}\n${stdout}`);
  }
}

for (const page of PAGES) {
  describe(page, () => {
    const folder = folderWithPackage();
    const text = readFileSync(join(ROOT, page), "utf8");
    for (const { 1: language, 2: file, 3: code, index } of text.matchAll(
      /^```(\w+)(?: (\S+))?\n([\s\S]*?)^```/gm,
    )) {
      const name = `the example on line ${text.slice(0, index).split("\n").length}`;
      if (file) {
        mkdirSync(dirname(join(folder, file)), { recursive: true });
        writeFileSync(join(folder, file), code);
      } else if (language === "console") {
        test(name, () => checkSession(folder, code));
      } else if (language === "js") {
        test(name, () =>
          succeed(folder, process.execPath, ["--input-type=module"], { input: code }),
        );
      }
    }
  });
}
