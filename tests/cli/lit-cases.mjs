// Test files, each with what `symscope test` must say: its status, its reason and its details.

import { BROKEN, MARKED, NEEDS_UNCHECKED_OP, VALID } from "./inputs.mjs";

const UNREGISTERED = '"my.op"() : () -> ()\n';
const STALE = `// expected-error @below {{long gone}}\n${VALID}`;
const UNCHECKED = NEEDS_UNCHECKED_OP.replace(/.*\n/, "");
const SPLIT = "mlir-opt %s -split-input-file -verify-diagnostics";
const MATCH = "mlir-opt %s | FileCheck %s";
const MATCH_ERRORS = "not mlir-opt %s 2>&1 | FileCheck %s";
const PASSES = /^passed/;
const FAILS = /^failed/;

const comments = (...lines) => lines.map((line) => `// ${line}\n`).join("");
const file = (command, body = VALID, ...lines) => comments(`RUN: ${command}`, ...lines) + body;

export function filesOf(cases) {
  return Object.fromEntries(Object.values(cases).map(([text], index) => [`${index}.mlir`, text]));
}

/** The reference tests give these to lit too. */
export const LIT_CASES = {
  // Markers
  "markers that are met": [file("mlir-opt %s -verify-diagnostics", MARKED), PASSES],
  "markers, and =all": [file("mlir-opt %s --verify-diagnostics=all", MARKED), PASSES],
  "markers, and =0": [file("mlir-opt %s -verify-diagnostics=0", MARKED), /^failed: .*refuses/],
  "markers, and =only-expected": [
    file("mlir-opt %s -verify-diagnostics=only-expected"),
    /^skipped: .*only-expected/,
  ],
  "a marker that is not met": [file(SPLIT, STALE), /^failed.*was not produced/s],
  "a marker that nothing compares": [file("mlir-opt %s", MARKED), /^failed.*valid function/s],
  "a stale marker that nothing compares": [file("mlir-opt %s", STALE), PASSES],

  // Flags
  "no flag to split": [file("mlir-opt %s", `${VALID}// -----\n${VALID}`), /^failed.*redefinition/s],
  "a separator of its own": [file("mlir-opt %s -split-input-file=@@"), /^skipped: .*=@@/],
  "an unregistered op": [file("mlir-opt %s", UNREGISTERED), FAILS],
  "one that is allowed": [file("mlir-opt -allow-unregistered-dialect %s", UNREGISTERED), PASSES],
  "flags without effect": [file("mlir-opt %s -verify-each -mlir-disable-threading"), PASSES],
  "no verifying after no pass": [file("mlir-opt %s -verify-each=0"), PASSES],
  "a misspelt flag": [
    file("mlir-opt %s -mlir-print-op-genric"),
    /^failed: .*no -mlir-print-op-genric/,
  ],
  "a flag that only Symscope has": [file("mlir-opt %s --order=op-first"), /^failed: .*no --order/],
  "a flag that changes IR that is not read": [file("mlir-opt %s -mlir-print-debuginfo"), PASSES],
  "a flag that changes IR that is read": [
    file("mlir-opt %s -mlir-print-debuginfo | FileCheck %s", VALID, "CHECK-NOT: loc("),
    /^skipped: needs -mlir-print-debuginfo/,
  ],
  "a flag that changes the reading": [
    file("mlir-opt %s -no-implicit-module"),
    /^skipped: needs -no-implicit/,
  ],
  "a byte order mark": [`\uFEFF${file("mlir-opt %s")}`, /^skipped: .*byte order mark/],

  // Passes
  "symbol-dce": [
    file("mlir-opt %s -symbol-dce | FileCheck %s", VALID, "CHECK-NOT: @unused"),
    PASSES,
  ],
  "symbol-dce, and a wrong CHECK": [
    file("mlir-opt %s -symbol-dce | FileCheck %s", VALID, "CHECK: @unused"),
    /^failed.*:2:11: error: CHECK: expected string not found.*<stdin>:1:1: note: scanning/s,
  ],
  "a pipeline in quotes": [
    file(
      "mlir-opt %s -pass-pipeline='builtin.module(symbol-privatize{exclude=helper}, symbol-dce)' | FileCheck %s",
      VALID,
      "CHECK-NOT: func",
    ),
    PASSES,
  ],
  "a marker that a pass meets": [
    file(
      `${SPLIT} -pass-pipeline='builtin.module(func.func(symbol-dce))'`,
      "// expected-error @below {{does not define a symbol table}}\nfunc.func private @f()\n",
    ),
    PASSES,
  ],
  "a pass that is lacking": [
    file("mlir-opt %s -cse | FileCheck %s", VALID, "CHECK: no"),
    /^input-verified: needs -cse/,
  ],
  "one in a pipeline": [
    file("mlir-opt %s -pass-pipeline='builtin.module(cse)'"),
    /^input-verified: needs the pass cse/,
  ],
  "one later in the pipe": [
    file("mlir-opt %s | mlir-opt --inline"),
    /^input-verified: needs --inline/,
  ],
  "one that a marker may be for": [file(`${SPLIT} -inline`, STALE), /^input-verified/],
  "one, and broken input": [file("mlir-opt %s -cse", BROKEN), /^failed.*valid function/s],
  "one, and an unchecked op": [file("mlir-opt %s -cse", UNCHECKED), /^skipped: needs -cse/],

  // Ops that are not checked in full
  "an unchecked op": [
    file(SPLIT, `${VALID}// -----\n${NEEDS_UNCHECKED_OP}`),
    /^skipped: needs .*which Symscope does not check \(1 of 2 chunks/,
  ],
  "a failure beside one": [file(SPLIT, `${BROKEN}// -----\n${NEEDS_UNCHECKED_OP}`), FAILS],
  "one whose output is matched": [file(MATCH, UNCHECKED, "CHECK: module"), /^skipped/],
  "one under not": [file("not mlir-opt %s", UNCHECKED), /^skipped/],

  // The shell
  "a second stage that fails": [
    file("mlir-opt -allow-unregistered-dialect %s | mlir-opt", UNREGISTERED),
    /^failed.*<stdin>:2/s,
  ],
  "a first stage that fails": [file("mlir-opt %s | mlir-opt", BROKEN), FAILS],
  "a round trip": [
    file(
      "mlir-opt %s -mlir-print-op-generic | mlir-opt | FileCheck %s",
      VALID,
      "CHECK: func.func @main",
    ),
    PASSES,
  ],
  "not, and an error": [file("not mlir-opt %s", BROKEN), PASSES],
  "not, and no error": [file("not mlir-opt %s"), /^failed: expects mlir-opt to fail/],
  "not twice": [file("not not mlir-opt %s", BROKEN), FAILS],
  "not --crash": [file("not --crash mlir-opt %s", BROKEN), /^skipped: needs not --crash/],
  "not FileCheck": [file("mlir-opt %s | not FileCheck %s", VALID, "CHECK: @absent"), PASSES],
  "||, after a failure": [file("mlir-opt %s || true", BROKEN), PASSES],
  "||, after a success": [file("mlir-opt %s || false"), PASSES],
  "|| after a program that is lacking": [
    file("no-such-tool | false || true"),
    /^skipped: needs no-such-tool/,
  ],
  "&&": [file("mlir-opt %s && false"), FAILS],
  ";": [file("mlir-opt %s ; true", BROKEN), PASSES],
  "operators that bind from the left": [file("true || false && false"), FAILS],
  redirections: [file("mlir-opt < %s -o /dev/null 2>&1 > %t"), PASSES],
  "&>": [file("mlir-opt %s &> %t && FileCheck %s < %t", VALID, "CHECK: @main"), PASSES],
  "output that went to a file": [
    file("mlir-opt %s -o %t | FileCheck %s", VALID, "CHECK-NOT: x"),
    /^failed.*is empty/s,
  ],
  "two files to compare": [
    file("mlir-opt %s > %t.1", VALID, "RUN: mlir-opt %t.1 -o %t.2", "RUN: diff %t.1 %t.2"),
    PASSES,
  ],
  "two files that differ": [
    file("mlir-opt %s -symbol-dce > %t && mlir-opt %s | diff - %t"),
    /^failed: .*differ/,
  ],
  ">>": [file("echo a > %t; echo b >> %t; cat %t %t | count 4"), PASSES],
  "a file that is read and written at once": [
    file("echo a > %t; cat %t > %t; count 1 < %t"),
    FAILS,
  ],
  "a file that is missing": [file("mlir-opt %t.none"), /^failed: cannot read %t.none/],
  "a file that another program writes": [
    file("cp %s %t", VALID, "RUN: mlir-opt %t"),
    /^skipped: needs cp/,
  ],
  "a pipe that ends early": [file("mlir-opt %s |"), /^failed: .*ends too early/],
  "a redirection that lit lacks": [file("mlir-opt %s 1> %t"), /^failed: .*no redirection 1>/],
  "quotes and %%": [
    file(String.raw`echo "a  \"b"'|'%%s | FileCheck %s -strict-whitespace`, "", 'CHECK: a  "b|%s'),
    PASSES,
  ],
  "another tool": [file("mlir-translate %s"), /^skipped: needs mlir-translate/],

  // Messages
  "an error that is matched": [file(MATCH_ERRORS, BROKEN, "CHECK: error: 'func.call' op"), PASSES],
  "a syntax error, matched by line": [
    file(
      MATCH_ERRORS,
      "func.func @f(\n",
      "CHECK: .mlir:[[@LINE+3]]:{{[0-9]+}}: error:",
      "CHECK-NEXT: func.func",
      "CHECK-NOT: note",
    ),
    PASSES,
  ],
  "a syntax error, and a wrong CHECK": [
    file(MATCH_ERRORS, "func.func @f(\n", "CHECK: warning"),
    FAILS,
  ],
  "a CHECK-NOT that a note would break": [
    file(MATCH_ERRORS, BROKEN, "CHECK-NOT: note"),
    /^skipped: needs the notes/,
  ],
  "no messages": [file("mlir-opt %s -o /dev/null 2>&1 | count 0"), PASSES],
  "messages that are split from the IR": [
    file("not mlir-opt %s 2>&1 > /dev/null | FileCheck %s", BROKEN, "CHECK: error"),
    PASSES,
  ],

  // FileCheck
  "no directive": [file(MATCH), /^failed.*no check strings found/s],
  "a prefix": [file(`${MATCH} --check-prefix GEN`, VALID, "CHECK: no", "GEN: @main"), PASSES],
  "a numeric variable": [
    file(MATCH, VALID, "CHECK: [[#N:]]"),
    /^skipped: needs FileCheck's numeric/,
  ],
  "a flag that FileCheck may have": [
    file(`${MATCH} --stats`, VALID, "CHECK: @main"),
    /^skipped: needs FileCheck --stats/,
  ],

  // lit's keywords
  "a continued RUN line": [
    file("mlir-opt %s \\", `${VALID}// -----\n${VALID}`, "RUN:   -split-input-file"),
    PASSES,
  ],
  "one with CRLF": [
    file("mlir-opt %s \\", VALID, "RUN: -cse").replaceAll("\n", "\r\n"),
    /needs -cse/,
  ],
  "one that is not continued": [file("mlir-opt %s \\"), /^failed: .*backslash/],
  "a second RUN line that fails": [file("true", BROKEN, "RUN: mlir-opt %s"), FAILS],
  "a RUN after IR": [
    "func.func private @g() // RUN: mlir-opt %s\n// -----\nfunc.func private @g()\n",
    FAILS,
  ],
  "a RUN after END.": [file("mlir-opt %s", VALID, "END.", "RUN: false"), PASSES],
  "DEFINE and REDEFINE": [
    comments(
      "DEFINE: %{pass} =",
      "DEFINE: %{opt} = mlir-opt %s \\",
      "DEFINE:   %{pass}",
      "RUN: %{opt} | FileCheck %s",
      "REDEFINE: %{pass} = -symbol-dce",
      "RUN: %{opt} | not FileCheck %s",
      "CHECK: @unused",
    ) + VALID,
    PASSES,
  ],
  "a DEFINE twice": [file("true", "", "DEFINE: %{a} = 1", "DEFINE: %{a} = 2"), /^failed: .*again/],
  "a REDEFINE of nothing": [file("true", "", "REDEFINE: %{a} = 1"), /^failed: .*no DEFINE/],
  "a substitution from a lit.cfg": [file("%my_opt %s"), /^skipped: needs the substitution %my_opt/],
  "a feature that is required": [
    file("mlir-opt %s", BROKEN, "REQUIRES: true, gpu"),
    /^skipped: requires gpu/,
  ],
  "one that must be absent": [file("mlir-opt %s", BROKEN, "REQUIRES: !gpu && (a || true)"), FAILS],
  "one that is unsupported": [file("mlir-opt %s", VALID, "UNSUPPORTED: target={{.*}}-aix"), PASSES],
  "UNSUPPORTED: true": [file("false", VALID, "UNSUPPORTED: true"), /^skipped: is unsupported/],
  "a broken condition": [file("true", VALID, "REQUIRES: a b"), /^failed: .*condition "a b"/],
  "XFAIL, and a failure": [
    file("mlir-opt %s", BROKEN, "XFAIL: *"),
    /^skipped: fails, and is marked XFAIL/,
  ],
  "XFAIL, and no failure": [file("mlir-opt %s", VALID, "XFAIL: *"), /^failed: passes, but/],
};

const doubling = Array.from({ length: 40 }, (_, i) => `DEFINE: %{a${i + 1}} = %{a${i}}%{a${i}}`);

/** Files that lit cannot run, or that meet a limit of Symscope's. */
export const OWN_CASES = {
  "no RUN line: splitting is by itself": [`${VALID}// -----\n${MARKED}`, PASSES],
  "no RUN line, and a marker that is not met": [STALE, /^failed.*was not produced/s],
  "another dialect's driver": [
    file("circt-opt %s", "hw.module @top() {\n}\n"),
    /^skipped: needs hw\.module/,
  ],
  "one, and its op in generic form": [file("circt-opt %s", UNREGISTERED), /^skipped: needs /],
  "one, and MLIR's ops": [file("circt-opt %s | FileCheck %s", VALID, "CHECK: @main"), PASSES],
  "Symscope's own flags": [file("symscope check %s --syntax=current", "func @f()\n"), FAILS],
  "a wrong flag of Symscope's": [
    file("symscope check %s --sintax"),
    /^failed: unknown flag --sintax/,
  ],
  "Symscope's own pipe": [
    file("symscope opt %s --symbol-dce | symscope filecheck %s", VALID, "CHECK-NOT: @unused"),
    PASSES,
  ],
  "definitions that are missing": [
    file("symscope check %s --definitions %S/x.td"),
    /^failed: cannot read .*x\.td/,
  ],
  "an error of Symscope's under not": [
    file("not mlir-opt %s -verify-diagnostics", STALE.replace("expected", "symscope")),
    /^skipped/,
  ],
  "a write outside %t": [file("mlir-opt %s > %S/out.txt"), /^skipped: needs to write/],
  "a device to read": [file("mlir-opt /dev/zero"), /^skipped: .*not a regular file/],
  "DEFINEs that double": [
    comments("DEFINE: %{a0} = x", ...doubling, "RUN: %{a40}"),
    /^failed: .*limit/,
  ],
};
