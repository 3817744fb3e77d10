// The document as a lit test that passes as it is copied, or says what it needs.

import type { Options, Report } from "../../wasm/src/api/index.js";
import { runLine } from "../../wasm/src/shared/index.js";
import { askOrThrow } from "../engine/client.js";
import { caveatOf, uncheckedNames } from "../state/coverage.js";
import { EXAMPLE_OP, hasOwnDefinitions, options, texts } from "../state/document.js";

/** `runLine` names it. */
export const DEFINITIONS_FILE = "definitions.td";

const MAX_NAMED_OPS = 4;
const NOTE = "// Symscope: ";
/** What steered the old RUN lines goes with them. lit finds these words anywhere in a line. */
const DIRECTIVE = /\b(?:RUN|XFAIL|REQUIRES|UNSUPPORTED|(?:RE)?DEFINE):/;

export interface LitTest {
  text: string;
  /** Sentences, which the test has as comments too. */
  needs: string[];
  needsDefinitions: boolean;
}

function check(source: string, used: Options): Promise<Report> {
  return askOrThrow("lit", "check", source, used);
}

export async function asLitTest(): Promise<LitTest> {
  const source = withoutDirectives(texts.source.value);
  const chosen: Options = { ...options.value, verifyDiagnostics: false };
  const needsDefinitions = hasOwnDefinitions() && (await dependsOnDefinitions(source, chosen));
  const plain = needsDefinitions ? chosen : { ...chosen, definitions: undefined };
  const report = await check(source, plain);
  const used = { ...plain, syntax: report.syntax };
  const run = runLine(used, await suitsMlirOpt(source, used, report));
  const isForMlirOpt = run.includes("mlir-opt");
  const needs = [
    isForMlirOpt
      ? []
      : "This test needs `symscope` on the PATH: mlir-opt would not give its verdict.",
    needsDefinitions
      ? `It needs the Definitions tab saved beside it as \`${DEFINITIONS_FILE}\`.`
      : [],
    uncheckedNote(report, isForMlirOpt),
  ].flat();
  const head = [run, ...needs.map((need) => NOTE + need)].join("\n");
  const rewrite = await askOrThrow("lit", "updateMarkers", `${head}\n${source}`, used);
  const { ok, diagnostics } = rewrite.ok
    ? await check(rewrite.text, { ...used, verifyDiagnostics: true })
    : rewrite;
  if (!ok) throw new Error(`No test of this would pass: ${diagnostics[0]?.message}`);
  return { text: rewrite.text, needs, needsDefinitions };
}

function withoutDirectives(source: string): string {
  return source.replace(/^.*\n?/gm, (line) => {
    if (line.startsWith(NOTE)) return "";
    if (!DIRECTIVE.test(line)) return line;
    const code = /^(?:"(?:[^"\\]|\\.)*"|[^"])*?(?=[ \t]*\/\/)/.exec(line)?.[0];
    if (code === undefined || DIRECTIVE.test(code)) return line;
    return code === "" ? "" : `${code}\n`;
  });
}

/** An op that only the definitions know shows once unknown ops are rejected. */
async function dependsOnDefinitions(source: string, chosen: Options): Promise<boolean> {
  for (const used of [chosen, { ...chosen, unknownOps: "reject" } as const]) {
    const without = await check(source, { ...used, definitions: undefined });
    if (errorsOf(await check(source, used)) !== errorsOf(without)) return true;
  }
  return source.includes(EXAMPLE_OP);
}

/** Whether the errors are all MLIR's, and the same with no flags but those that mlir-opt has. */
async function suitsMlirOpt(source: string, used: Options, report: Report): Promise<boolean> {
  const isOwn = report.diagnostics.some(
    ({ severity, hidden, origin }) => severity === "error" && !hidden && origin === "symscope",
  );
  if (isOwn || source.includes(EXAMPLE_OP)) return false;
  const unknownOps = used.unknownOps === "reject" ? "reject" : "generic";
  const asMlirOpt = await check(source, { ...used, order: "traits-first", unknownOps });
  return errorsOf(report) === errorsOf(asMlirOpt);
}

function errorsOf({ diagnostics }: Report): string {
  return diagnostics
    .filter(({ severity, input }) => severity === "error" && input === "source")
    .map(({ line, hidden, message }) => `${line} ${hidden} ${message}`)
    .join("\n");
}

function uncheckedNote(report: Report, isForMlirOpt: boolean): string[] {
  const caveat = caveatOf(report);
  if (!caveat) return [];
  const names = uncheckedNames(report, MAX_NAMED_OPS);
  const upshot = isForMlirOpt
    ? "mlir-opt may find errors in them, which then need markers"
    : "the test says nothing of them";
  return [`${caveat} (${names}): ${upshot}.`];
}
