// The document and its verdict, for a bug report.

import type { AnchoredOptions, Report } from "../../wasm/src/api/index.js";
import { CHOICES } from "../../wasm/src/api/index.js";
import { formatDiagnostics } from "../../wasm/src/shared/index.js";
import { askOrThrow } from "../engine/client.js";
import { caveatOf, uncheckedNames } from "../state/coverage.js";
import { fileNameOf, options, texts } from "../state/document.js";

const MAX_NAMED_OPS = 12;

export async function asMarkdown(link: string | null): Promise<string> {
  const [source, used] = [texts.source.value, options.value];
  const { definitions = "" } = used;
  const report = await askOrThrow("markdown", "check", source, used);
  const diagnostics = formatDiagnostics(report.diagnostics, {
    source: { name: fileNameOf("source"), text: source },
    definitions: { name: fileNameOf("definitions"), text: definitions },
    hidden: true,
  });
  const blocks = [
    fenced("mlir", source),
    definitions.trim() && fenced("tablegen", definitions),
    diagnostics && fenced("text", diagnostics),
    verdictOf(report, used),
    `Options: ${inline(flagsOf(used, report).join(" "))}`,
    link && `[Open in Symscope](<${link}>)`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function verdictOf(report: Report, { verifyDiagnostics }: AnchoredOptions): string {
  const caveat = caveatOf(report);
  const passed = verifyDiagnostics ? "The diagnostics match the markers" : "No errors";
  if (!caveat) return report.ok ? `${passed}.` : "";
  const names = inline(uncheckedNames(report, MAX_NAMED_OPS));
  return `${report.ok ? `${passed} in what was checked. ` : ""}${caveat}: ${names}.`;
}

/** As `symscope check` takes them. Defaults are spelled out, since a reader may not know them. */
function flagsOf(used: AnchoredOptions, { syntax }: Report): string[] {
  return [
    `--order=${used.order ?? CHOICES.order[0]}`,
    `--visibility=${used.visibility ?? CHOICES.visibility[0]}`,
    `--syntax=${syntax}`,
    `--unknown-ops=${used.unknownOps ?? CHOICES.unknownOps[0]}`,
    used.splitInputFile ? "--split-input-file" : [],
    used.verifyDiagnostics ? "--verify-diagnostics" : [],
    used.definitions?.trim() ? `--definitions=${fileNameOf("definitions")}` : [],
  ].flat();
}

/** Longer than any run of backquotes in the text, so that nothing in it can end the code. */
function fenceFor(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), least));
}

function fenced(language: string, text: string): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

function inline(text: string): string {
  const fence = fenceFor(text, 1);
  return [fence, text, fence].join(fence.length > 1 ? " " : "");
}
