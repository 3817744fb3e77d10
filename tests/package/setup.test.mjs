// How the build gets a missing tool. Stand-ins take the place of apt-get and sudo.

import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith, ROOT, run } from "../support/workspace.mjs";

const SUDO = 'shift; exec "$@"';

/** Asks for the build's tools with only `programs`, given as shell scripts, on PATH. */
function installWith(programs) {
  const PATH = folderWith();
  symlinkSync("/usr/bin/env", join(PATH, "env"));
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(PATH, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const script =
    'import { installTools } from "./scripts/tools.ts"; installTools(["emscripten", "cmake"]);';
  return run(ROOT, process.execPath, ["--import=tsx", "--input-type=module", "--eval", script], {
    env: { PATH },
  });
}

test("tools on PATH are used as they are", () => {
  const result = installWith({ emcmake: "", cmake: "", "apt-get": "echo called", sudo: SUDO });
  assert.deepEqual(result, { status: 0, stdout: "", stderr: "" });
});

test("what is missing is announced, then installed through apt", () => {
  const { status, stderr } = installWith({ cmake: "", "apt-get": 'echo "apt-get $*"', sudo: SUDO });
  assert.equal(status, 0);
  assert.match(
    stderr,
    /^Missing: emscripten\. Installing .*\napt-get .*update\napt-get .*install .* emscripten\n$/,
  );
});

test("where node-acorn cannot be installed beside this Node, a placeholder goes with emscripten", () => {
  const apt = 'case "$*" in *node-acorn) exit 100;; esac; echo "apt-get $*"';
  const { status, stderr } = installWith({ cmake: "", "apt-get": apt, "dpkg-deb": "", sudo: SUDO });
  assert.equal(status, 0);
  assert.match(
    stderr,
    /placeholder stands in\.\napt-get .*install .*placeholder\.deb emscripten\n$/,
  );
});

for (const [situation, programs] of [
  ["there is no apt", {}],
  ["apt fails", { "apt-get": "exit 100", "dpkg-deb": "", sudo: SUDO }],
]) {
  test(`where ${situation}, the commands to run are printed`, () => {
    const { status, stderr } = installWith(programs);
    assert.equal(status, 1);
    assert.match(
      stderr,
      /sudo apt-get install .* emscripten cmake\n.*brew install emscripten cmake\n/,
    );
  });
}
