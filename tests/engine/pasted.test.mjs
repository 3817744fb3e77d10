import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "symscope";

const engine = await load();
const CLEAN = `// Größe 😀
func.func @main() attributes {x.note = "naïve 😀"} {
  "x.op"() {s = "😀"} : () -> () func.call @missing() : () -> ()
  "x.other"() : () -> ()
  return
}
`;
const VALID = CLEAN.replace("@missing", "@main");
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

const SAVED = {
  CRLF: [CLEAN.replaceAll("\n", "\r\n")],
  tabs: [CLEAN.replaceAll("  ", "\t")],
  "no final newline": [CLEAN.trimEnd()],
  "a UTF-8 mark in a string": [`\uFEFF${CLEAN}`],
  "a UTF-8 mark in bytes": [CLEAN, Buffer.from(`\uFEFF${CLEAN}`)],
  "UTF-16, little-endian": [CLEAN, utf16(CLEAN)],
  "UTF-16, big-endian": [CLEAN, utf16(CLEAN).swap16()],
};

for (const [name, [text, given = text]] of Object.entries(SAVED)) {
  test(`${name} gives the result of a clean file`, () => {
    const { diagnostics, uses } = engine.analyze(given);
    const at = ({ range }) => text.slice(range.from, range.to);
    assert.deepEqual(
      diagnostics.map((d) => [d.line, d.code, at(d)]),
      [[3, "unresolved-reference", "func.call"]],
    );
    assert.deepEqual(uses.map(at), ["@missing"]);
  });
}

const PASTED = {
  "no-break space": VALID.replaceAll("  ", "\u00A0\u00A0"),
  "curly quote": VALID.replace('"x.op"', "“x.op”").replace('"x.other"', "“x.other”"),
  "Markdown code fence": `\`\`\`mlir\n${VALID}\`\`\`\n`,
};

for (const [cause, source] of Object.entries(PASTED)) {
  test(`a ${cause} is named once, and one fix mends them all`, () => {
    const { diagnostics } = engine.check(source);
    assert.equal(diagnostics.length, 1);
    assert.ok(diagnostics[0].message.startsWith(`unexpected character: a ${cause}`));
    const mended = diagnostics[0].fixes[0].edits.reduceRight(
      (text, { range, insert }) => text.slice(0, range.from) + insert + text.slice(range.to),
      source,
    );
    assert.equal(mended, VALID);
  });
}

const OTHER_FORMATS = [
  ["MLIR bytecode", Buffer.from("ML\xEFR\x0DMLIR22.1.8\0\x01", "latin1")],
  ["LLVM IR", "; ModuleID = 'a.c'\nsource_filename = \"a.c\"\n"],
  ["LLVM IR", "; a comment\n@g = global i32 0\n\ndefine i32 @main() {\n  ret i32 0\n}\n"],
];

for (const [index, [format, source]] of OTHER_FORMATS.entries()) {
  test(`${format} is named as such (${index})`, () => {
    const { ok, diagnostics } = engine.analyze(source);
    assert.deepEqual([ok, diagnostics.map(({ code }) => code)], [false, ["wrong-format"]]);
    assert.ok(diagnostics[0].message.startsWith(`this is ${format}`));
  });
}

test("a dump of the IR after each pass reads as chunks, with its elided resources", () => {
  const stage = (pass) => `// -----// IR Dump After ${pass} (${pass.toLowerCase()}) //----- //
func.func @weights() -> tensor<64xf32> {
  %cst = arith.constant dense_resource<__elided__> : tensor<64xf32>
  return %cst : tensor<64xf32>
}

`;
  const dump = stage("CSE") + stage("Canonicalizer");
  const { diagnostics, symbols } = engine.analyze(dump, { splitInputFile: true });
  assert.deepEqual([diagnostics, symbols.length], [[], 2]);
  assert.deepEqual(engine.check(dump).diagnostics, []);
});
