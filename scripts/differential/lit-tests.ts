// Random lit tests: symbol passes on a random module, with CHECK lines made from what mlir-opt prints.

import { Dice, generateModule } from "./generate.js";
import { askMlirOpt } from "./mlir-opt.js";

const PASSES = [
  ["--symbol-dce"],
  ["--symbol-privatize"],
  ["--symbol-privatize=exclude=main,a", "--symbol-dce"],
  ["--pass-pipeline=builtin.module(builtin.module(symbol-dce))"],
  ["--pass-pipeline=builtin.module(gpu.module(symbol-privatize,symbol-dce),symbol-dce)"],
];
const OPT = "mlir-opt -allow-unregistered-dialect";
const SYMBOL = /@(?:[\w$.]+|"[^"]*")/g;

/** Ways to get the output of `opt` to FileCheck. */
const SCRIPTS: ((opt: string) => string[])[] = [
  (opt) => [`RUN: ${opt} %s | FileCheck %s`],
  (opt) => [`RUN: ${opt} < %s \\`, "RUN:   | FileCheck %s --enable-var-scope"],
  (opt) => [`RUN: ${OPT} %s -mlir-print-op-generic | ${opt} | FileCheck %s`],
  (opt) => [`RUN: ${opt} %s -o %t`, "RUN: FileCheck %s --input-file %t"],
  (opt) => [`DEFINE: %{opt} = ${opt}`, "RUN: %{opt} %s > %t && FileCheck %s < %t"],
  (opt) => [`RUN: ${opt} %s | not FileCheck %s`],
  (opt) => [`RUN: ${opt} %s | FileCheck %s --implicit-check-not=memref.global`],
];

function directivesFor(dice: Dice, source: string, output: string): string[] {
  const gone = (source.match(SYMBOL) ?? []).filter((name) => !output.includes(name));
  const directives = ["CHECK: module"];
  let previous = -Infinity;
  for (const [index, line] of output.trim().split("\n").entries()) {
    if (index === 0 || dice.percent(30)) continue;
    if (gone.length > 0 && dice.percent(15)) directives.push(`CHECK-NOT: ${dice.pick(gone)}`);
    const suffix = dice.pick(["", "", "-DAG", "-LABEL", previous === index - 1 ? "-NEXT" : ""]);
    const text = line.trim();
    const pattern = dice.pick([
      text,
      text.replace(/%\w+/g, "%{{[a-z0-9_]+}}"),
      suffix === "-LABEL" ? text : text.replace(/@(\w+)/, "@[[NAME:$1|other]]"),
    ]);
    if (text)
      directives.push(
        text.includes("[[") ? `CHECK{LITERAL}: ${text}` : `CHECK${suffix}: ${pattern}`,
      );
    previous = suffix === "-DAG" ? -Infinity : index;
  }
  return directives;
}

/** One of the mistakes that a test's author makes. It may happen to do no harm. */
function spoil(dice: Dice, directives: string[], source: string): void {
  const at = dice.below(directives.length);
  const directive = directives[at] as string;
  const name = dice.pick(source.match(SYMBOL) ?? ["@main"]);
  const replacement = dice.pick([
    [directive.replace(/private|nested/, "public")],
    [directive.replace(SYMBOL, () => name)],
    [
      directive.replace(
        /^[^:]*/,
        dice.pick(["CHECK-NOT", "CHECK-NEXT", "CHECK-SAME", "CHECK-COUNT-2"]),
      ),
    ],
    [directive, `CHECK: ${name}`],
    [directive, `CHECK-NOT: ${name}`],
    [directive, directive],
    [directive, "CHECK: @[[NAME]]"],
    [directive, "CHECK-EMPTY:"],
  ]);
  directives.splice(at, 1, ...replacement);
}

/** `count` tests of one list of passes, for which mlir-opt is started once. */
function testsOf(
  dice: Dice,
  count: number,
  passes: string[],
  form: "custom" | "generic",
): string[] {
  const sources = Array.from({ length: count }, () =>
    generateModule(dice, dice.percent(10) ? 5 : 0),
  );
  const flags = form === "generic" ? [...passes, "--mlir-print-op-generic"] : passes;
  const opt = [OPT, ...flags.map((flag) => `'${flag}'`)].join(" ");
  return askMlirOpt(sources, passes, form).map((answer, index) => {
    const source = sources[index] as string;
    const directives = directivesFor(dice, source, answer?.output ?? "");
    if (dice.percent(45)) spoil(dice, directives, source);
    const script = dice.pick(SCRIPTS)(opt);
    return [...script, ...directives].map((line) => `// ${line}\n`).join("") + source;
  });
}

/** About `count` tests, of which a quarter print the generic form. */
export function generateLitTests(seed: number, count: number): string[] {
  const dice = new Dice(seed);
  const quarter = Math.ceil(count / PASSES.length / 4);
  return PASSES.flatMap((passes) => [
    ...testsOf(dice, 3 * quarter, passes, "custom"),
    ...testsOf(dice, quarter, passes, "generic"),
  ]);
}
