// The document as text for other places.

import type { Options, Report } from "../../wasm/src/api/index.js";
import { formatDiagnostics, runLine } from "../../wasm/src/shared/index.js";
import { ask, engineFailure } from "../engine/client.js";
import { options, texts } from "../state/document.js";

export async function asMarkdown(link: string | null): Promise<string> {
  const source = texts.source.value;
  const { definitions } = options.value;
  const report = await ask("markdown", "check", source, options.value);
  if (!report) throw new Error(engineFailure.value ?? "The engine gave no report.");
  const diagnostics = formatDiagnostics(report.diagnostics, {
    source: { name: "input.mlir", text: source },
    definitions: { name: "definitions.td", text: definitions ?? "" },
    hidden: true,
  });
  const blocks = [
    fenced("mlir", source),
    definitions?.trim() && fenced("tablegen", definitions),
    diagnostics ? fenced("text", diagnostics) : "No errors.",
    link && `[Open in Symscope](<${link}>)`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** The fence is longer than any run of backquotes in the text, so that nothing in it can end the block. */
function fenced(language: string, text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

function errorsOf(report: Report | undefined): string | undefined {
  return report?.diagnostics
    .flatMap(({ severity, hidden, message }) => (severity === "error" && !hidden ? message : []))
    .join("\n");
}

export async function asLitTest(): Promise<string> {
  const source = texts.source.value.replace(/^\/\/ RUN:.*\n/gm, "");
  const plain: Options = { ...options.value, verifyDiagnostics: false };
  const report = await ask("lit", "check", source, plain);
  // What the file would give with no flags but those that mlir-opt has.
  const unknownOps = plain.unknownOps === "reject" ? "reject" : "generic";
  const strict = await ask("lit", "check", source, { ...plain, order: "declared", unknownOps });
  const used: Options = { ...plain, syntax: report?.syntax };
  const run = runLine(used, errorsOf(report) === errorsOf(strict));
  const rewrite = await ask("lit", "updateMarkers", `${run}\n${source}`, used);
  if (!rewrite?.ok)
    throw new Error(
      rewrite?.diagnostics[0]?.message ??
        engineFailure.value ??
        "The markers could not be written.",
    );
  return rewrite.text;
}
