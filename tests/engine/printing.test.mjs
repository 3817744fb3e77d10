import assert from "node:assert/strict";
import { relative } from "node:path";
import { test } from "node:test";
import { CORPUS } from "../support/corpus.mjs";
import { engine } from "../support/symbols.mjs";
import { ROOT } from "../support/workspace.mjs";

const { LIKE_MLIR_OPT } = await import("../../scripts/differential/compare.ts");
const { validChunks } = await import("../../scripts/differential/programs.ts");

/** The comment in a chunk of which mlir-opt's own output is invalid, or is other IR. */
const LOSSY = "// Does not survive printing";

const print = (source, generic) => engine.print(source, { ...LIKE_MLIR_OPT, generic });

test("what is printed is read again, and prints as the same text", async (t) => {
  let count = 0;
  for (const { name, text } of CORPUS) {
    const kept = text.split(/^(?=\/\/ -----)/m).filter((chunk) => !chunk.includes(LOSSY));
    await t.test(relative(ROOT, name), () => {
      for (const chunk of validChunks([kept.join("")])) {
        for (const generic of [false, true]) {
          const printed = print(chunk, generic);
          if (!printed.ok) continue;
          const again = print(printed.text, generic);
          assert.equal(again.ok ? again.text : again.diagnostics[0].message, printed.text);
          count++;
        }
      }
    });
  }
  assert.ok(count > 300, `only ${count} texts were printed`);
});

const DEFINITIONS = `def Q_Dialect : Dialect { let name = "q"; }
def Q_ElseOp : Op<Q_Dialect, "else"> {
  let arguments = (ins OptionalAttr<I64Attr>:$size);
  let assemblyFormat = "(\`unsized\`) : (\`of\` $size^)? attr-dict";
}
def Q_BlankOp : Op<Q_Dialect, "blank"> {
  let arguments = (ins OptionalAttr<I64Attr>:$size, DefaultValuedAttr<I32Attr, "4">:$lanes);
  let assemblyFormat = "(\` \` \`[\` $size^ \`]\`)? \`\` \`:\` \`\` \`end\` attr-dict";
}
def Q_GroupsOp : Op<Q_Dialect, "groups"> {
  let arguments = (ins VariadicOfVariadic<AnyType, "sizes">:$all, DenseI32ArrayAttr:$sizes);
  let assemblyFormat = "$all \`:\` type($all) attr-dict";
}
def Q_ScaledOp : Op<Q_Dialect, "scaled"> {
  let arguments = (ins DefaultValuedAttr<I32Attr, "Limits::kScale">:$scale);
}
def Q_NamedOp : Op<Q_Dialect, "named"> {
  let results = (outs I32);
  let assemblyFormat = "attr-dict";
  let hasCustomNames = 1;
}`;

test("a user's op is printed by its format", () => {
  const source = `module {
  %0 = "a.b"() : () -> i1
  q.else unsized
  q.else of 2
  q.blank:end
  q.blank [2]:end {lanes = 8 : i32}
  q.groups (%0, %0), (), (%0) : (i1, i1), (), (i1)
}

`;
  const options = { definitions: DEFINITIONS };
  const generic = engine.print(source, { ...options, generic: true }).text;
  assert.match(generic, /"q\.blank"\(\) <\{lanes = 4 : i32\}>/);
  assert.equal(engine.print(generic, options).text, source);
});

test("a default that only C++ knows is not guessed", () => {
  const { diagnostics } = engine.print('"q.scaled"() : () -> ()', { definitions: DEFINITIONS });
  assert.match(diagnostics[0].message, /the default value of one of its attributes is C\+\+/);
});

test("an op whose values are named in C++ has only the generic form", () => {
  const options = { definitions: DEFINITIONS };
  assert.match(engine.print("q.named", options).diagnostics[0].message, /how it names its values/);
  assert.ok(engine.print("q.named", { ...options, generic: true }).ok);
});
