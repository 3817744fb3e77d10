// The file tests, as inputs for other tests.

import { join } from "node:path";
import { lit } from "./internals.mjs";
import { engine } from "./symbols.mjs";
import { ROOT } from "./workspace.mjs";

/** Each file with the options of its first RUN line, but without the comparison with markers. */
export const CORPUS = lit.findTestFiles([join(ROOT, "tests/mlir")]).map((name) => {
  const file = lit.readTextFile(name);
  const [run] = lit.runFileTest(engine, file, { options: {} }).runs;
  return { name, text: file.text, options: { ...run?.options, verifyDiagnostics: false } };
});
