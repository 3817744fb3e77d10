// Bytes, names and separators: the rules about text that the engine holds for all its callers.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { engine, func, lines } from "../support/symbols.mjs";

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

test("one byte that is not UTF-8 changes no other name", () => {
  const source = bytes("// caf", [0xe9], '\nfunc.func private @"é"()\n', func("@k", '@"\\C3\\A9"'));
  const { diagnostics, symbols } = engine.analyze(source);
  assert.deepEqual([diagnostics, symbols[0].path], [[], ["é"]]);
});

test("any bytes survive a rewrite, and ranges count the decoded text", () => {
  const byte = fc.constantFrom(
    0x41,
    0x80,
    0x9f,
    0xa0,
    0xbf,
    0xc0,
    0xc3,
    0xe0,
    0xed,
    0xf0,
    0xf4,
    0xff,
  );
  const check = (junk) => {
    const source = (name) => bytes("// ", junk, "\n", func(name, name), " // ", junk);
    const text = source("@f").toString();
    const { range } = engine.analyze(source("@f")).uses[0];
    assert.equal(text.slice(range.from, range.to), "@f");
    const renamed = engine.rename(source("@f"), 0, "g");
    assert.deepEqual(Buffer.from(renamed.bytes), source("@g"));
    assert.equal(renamed.text, source("@g").toString());
  };
  fc.assert(fc.property(fc.array(byte, { maxLength: 90, size: "max" }), check), { seed: 1 });
});

test("a name is quoted where MLIR needs it, and stays readable", () => {
  const spellings = {
    "a.b$1": "@a.b$1",
    "1a": '@"1a"',
    "": '@""',
    "größe 🦀": '@"größe 🦀"',
    'a"\\\n\x1b\u009b': '@"a\\22\\\\\\0A\\1B\\C2\\9B"',
  };
  for (const [name, spelling] of Object.entries(spellings)) {
    assert.equal(engine.spellName(name), spelling);
  }
});

test("a symbol's spelling finds it again, even if its name is not UTF-8", () => {
  const source =
    'module @"m" { func.func private @"\\FF"() }\n"a.b"() {of = @"m" :: @"\\ff"} : () -> ()';
  const { symbols, uses } = engine.analyze(source);
  const { spelling, shortSpelling } = symbols[1];
  assert.deepEqual(
    [spelling, shortSpelling, uses[0].spelling],
    ['@m::@"\\FF"', '@"\\FF"', spelling],
  );
  assert.equal(engine.explainSymbol(source, spelling).symbol, 1);
});

test("only a separator alone on its line, or a dump's header, asks for splitting", () => {
  const wanting = ["// -----", "  // ----- \r", "// -----// IR Dump After CSE (cse) //----- //"];
  const others = ["// ----------", "// ----- Setup -----", "a.b // -----", '"// -----"', "// ----"];
  for (const line of [...wanting, ...others]) {
    assert.equal(engine.wantsSplit(lines("a.b", line, "a.b")), wanting.includes(line), line);
  }
});
