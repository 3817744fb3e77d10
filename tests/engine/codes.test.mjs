import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "symscope";
import { CORPUS } from "../support/corpus.mjs";
import { CLI, ROOT, run } from "../support/workspace.mjs";

const engine = await load();
const namesIn = (path, pattern) =>
  Array.from(readFileSync(join(ROOT, path), "utf8").matchAll(pattern), (match) => match[1]).sort();
const CODES = namesIn("core/support/codes.def", /^CODE\(\w+, "(.+)"\)/gm);

test("docs/diagnostics.md lists exactly the codes that exist", () => {
  assert.deepEqual(namesIn("docs/diagnostics.md", /^\| `([a-z-]+)` \|/gm), CODES);
});

function checkInLittleMemory() {
  const args = ["--wasm-max-mem-pages=128", CLI, "check", "-", "--format=json"];
  const input = '"a.b"() : () -> ()\n'.repeat(300_000);
  return JSON.parse(run(ROOT, process.execPath, args, { input }).stdout)[0];
}

/** Results with the diagnostics that the file tests do not give. */
function otherResults() {
  const two = "func.func private @a()\nfunc.func private @b()\n";
  const markers = (source) => engine.check(source, { verifyDiagnostics: true });
  const define = (definitions) => engine.check("", { definitions });
  const op = (body) => `def D : Dialect { let name = "d"; }\ndef O : Op<D, "o"> { ${body} }`;
  return [
    engine.rename(two, "@a", "b"),
    engine.reduce(two),
    engine.rename(`${two}my.op "a"`, "@a", "c"),
    engine.check("$ mlir-opt a.mlir\n"),
    engine.print("other.op %x"),
    engine.print(two, { passes: [{ name: "symbol-dce", on: ["func.func"] }] }),
    engine.check("define void @f() {\n  ret void\n}\n"),
    engine.check("func @old() {\n  return\n}\n"),
    engine.check("arith.no_longer_there\n"),
    engine.check("arith.addi\n%0 = ub.poison : i1\n", { syntax: "tolerant" }),
    engine.check('"func.return"() : () -> ()', { order: "op-first" }),
    engine.check("// ----\n", { splitInputFile: true }),
    markers("func.func @f()\n\n// expected-error {{absent}}\n"),
    engine.updateMarkers("// expected-error @below {{odd}}\nmy.even 3\n"),
    markers("// expected-error-re {{a{{(}}}}\n"),
    define("def ;"),
    define(op("let arguments = (ins NoSuchConstraint:$x);")),
    define(op("let verifier = [{ return success(); }];")),
    engine.check(`#deep = ${"[".repeat(600)}`),
    engine.check(Array.from({ length: 1100 }, (_, i) => `func.func @f${i}()\n`).join("")),
    checkInLittleMemory(),
  ];
}

test("every code is triggered by some input", () => {
  const results = [
    ...CORPUS.map(({ text, options }) => engine.check(text, options)),
    ...otherResults(),
  ];
  const seen = new Set(results.flatMap(({ diagnostics }) => diagnostics.map(({ code }) => code)));
  assert.deepEqual(
    CODES.filter((code) => !seen.has(code)),
    [],
  );
});
