import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { load } from "symscope";

const engine = await load();
const BROKEN = "!t = complex<index>";
const MESSAGE = "invalid element type for complex";
const SEPARATOR = "\n// -----\n";

const summary = (report) => report.diagnostics.map((d) => `${d.line}:${d.column} ${d.message}`);
const verify = (source, options) =>
  engine.check(source, { verifyDiagnostics: true, splitInputFile: true, ...options });

describe("splitting", () => {
  test("a separator counts anywhere, and chunks are independent", () => {
    const report = engine.check("!t = i32 // -----\n!t = i64", { splitInputFile: true });
    assert.deepEqual(summary(report), []);
  });

  test("a near miss warns, does not split, and fails no test", () => {
    const report = verify("!t = i32\n// ----\n!u = !t\n");
    assert.deepEqual(summary(report), ["2:7 near miss with file split marker"]);
    assert.equal(report.ok, true);
  });

  for (const definition of ["func.func private @f()", "!t = i32", '%v = "x.y"() : () -> i1']) {
    test(`a redefinition across an ignored separator says so: ${definition}`, () => {
      const explain = (source) => engine.check(source).diagnostics[0].explanation ?? "";
      assert.match(explain(definition + SEPARATOR + definition), /on line 2.*split/);
      assert.doesNotMatch(explain(`${SEPARATOR}${definition}\n${definition}`), /split/);
    });
  }
});

describe("markers", () => {
  const cases = {
    "no marker": [BROKEN, [`1:14 unexpected error: ${MESSAGE}`]],
    "the wrong text": [
      `${BROKEN} // expected-error {{other}}`,
      [`1:14 unexpected error: ${MESSAGE}`, '1:24 expected error "other" was not produced'],
    ],
    "the wrong severity": [
      `${BROKEN} // expected-warning {{invalid}}`,
      [
        "1:24 'error' diagnostic emitted when expecting a 'warning'",
        '1:24 expected warning "invalid" was not produced',
      ],
    ],
    "a note without one": [
      "#a = 1 : f32 // expected-error {{decimal}}",
      ["1:6 unexpected note: add a trailing dot to make the literal a float"],
    ],
    "the same one twice": [
      `// expected-error @below {{invalid}}\n// expected-error @below {{invalid}}\n${BROKEN}`,
      ['2:4 expected error "invalid" was not produced'],
    ],
    "@below stops at a comment": [
      `// expected-error @below {{invalid}}\n//\n${BROKEN}`,
      [`3:14 unexpected error: ${MESSAGE}`, '1:4 expected error "invalid" was not produced'],
    ],
    "MLIR's prefix on a hidden error": [
      `${BROKEN} // expected-error {{invalid}}\n!u = tuple // expected-error {{tuple}}\n`,
      ['2:15 expected error "tuple" was not produced'],
    ],
    "Symscope's prefix on MLIR's error": [
      `${BROKEN} // symscope-error {{invalid}}`,
      [`1:14 unexpected error: ${MESSAGE}`, '1:24 expected error "invalid" was not produced'],
    ],
    "a pattern that does not fit": [
      `${BROKEN} // expected-error-re {{{{^element}}}}`,
      [`1:14 unexpected error: ${MESSAGE}`, '1:24 expected error "{{^element}}" was not produced'],
    ],
    "malformed patterns": [
      "// expected-error-re {{{{(a}}}}\n// expected-error-re {{{{a}}",
      ["1:4 invalid regex: parentheses not balanced", "2:4 found start of regex with no end '}}'"],
    ],
    "CRLF and blanks after one": [`${BROKEN} // expected-error {{invalid}} \r\n`, []],
  };
  for (const [name, [source, expected]] of Object.entries(cases)) {
    test(name, () => assert.deepEqual(summary(verify(source)), expected));
  }

  test("a file that was not read in full does not pass", () => {
    const report = verify(`#a = ${"[".repeat(600)}`);
    assert.deepEqual(
      report.diagnostics.map((d) => d.code),
      ["limit-exceeded"],
    );
  });

  test("a pattern with nested repetition does not backtrack", () => {
    const marker = "// expected-error-re {{{{(a*)*b}}!}}";
    assert.equal(verify(`!t = !${"a".repeat(200)} ${marker}`).ok, false);
  });
});

describe("updating markers", () => {
  const cases = {
    "adds one with the line's indentation and end": [
      `!a = i1\r\n\t${BROKEN}\r\n`,
      `!a = i1\r\n\t// expected-error @+1 {{${MESSAGE}}}\r\n\t${BROKEN}\r\n`,
    ],
    "keeps one that matches": [
      `${BROKEN} // expected-error {{invalid}}`,
      `${BROKEN} // expected-error {{invalid}}`,
    ],
    "removes stale ones and keeps other text": [
      "  // expected-note {{a}}\n!a = i1 // symscope-error {{b}}\n// Why: expected-error {{c}}\n",
      "!a = i1\n// Why:\n",
    ],
    "corrects the offset of one that stays": [
      `// expected-error @+3 {{invalid}}\n// expected-error {{old}}\n\n${BROKEN}`,
      `// expected-error @+2 {{invalid}}\n\n${BROKEN}`,
    ],
    "re-aims @below past a line that loses its marker": [
      `// expected-error @below {{invalid}}\n!a = i1 // expected-error {{old}}\n${BROKEN}`,
      `// expected-error @+2 {{invalid}}\n!a = i1\n${BROKEN}`,
    ],
    "expects a diagnostic with no place as @unknown": [
      "func.func @f() loc(unknown)\n",
      "func.func @f() loc(unknown)\n// expected-error @unknown " +
        "{{'func.func' op symbol declaration cannot have public visibility}}\n",
    ],
  };
  for (const [name, [source, expected]] of Object.entries(cases)) {
    test(name, () => {
      assert.equal(engine.updateMarkers(source).text, expected);
      assert.equal(verify(expected).ok, true);
    });
  }

  test("marks more diagnostics than a report shows", () => {
    const source = Array(1500).fill(BROKEN).join(SEPARATOR);
    const { text } = engine.updateMarkers(source, { splitInputFile: true });
    assert.equal(verify(text).ok, true);
  });

  test("refuses a diagnostic that is located in another file", () => {
    const source = 'func.func @f() loc("model.py":3:1)\n';
    const { ok, text, diagnostics } = engine.updateMarkers(source);
    assert.deepEqual([ok, text, diagnostics[0].code], [false, source, "rewrite-refused"]);
  });
});
