// The file tests, as inputs for other tests.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findTestFiles, planTest } from "./internals.mjs";
import { engine } from "./symbols.mjs";
import { ROOT } from "./workspace.mjs";

/** Each file with the options of its first RUN line, but without the comparison with markers. */
export const CORPUS = findTestFiles([join(ROOT, "tests/mlir")]).map((name) => {
  const text = readFileSync(name, "utf8");
  const options = {
    ...planTest(engine, { name, text }).runs[0]?.options,
    verifyDiagnostics: false,
  };
  return { name, text, options };
});
