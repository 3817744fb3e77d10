import type { Engine } from "../api/index.js";
import {
  type Arguments,
  type ChunkResult,
  decodeFile,
  type FileResult,
  findTestFiles,
  readSettings,
  replaceTextFile,
  runFileTest,
  type Settings,
  skipReason,
  type TextFile,
  UserError,
} from "../lit/index.js";
import { formatDiagnostics, printable, type Style } from "../shared/index.js";
import { isFile, readInput } from "./input.js";
import { EXIT, type ExitStatus, paint, plural, print } from "./output.js";

const LABELS = {
  passed: ["good", "PASS"],
  failed: ["error", "FAIL"],
  skipped: ["warning", "SKIP"],
  updated: ["note", "UPDATED"],
} satisfies Record<string, [Style, string]>;

interface Verdict {
  status: keyof typeof LABELS;
  remark?: string;
  details?: string;
}

export async function test(engine: Engine, args: Arguments): Promise<ExitStatus> {
  if (args.isOn("update") && !args.operands.every(isFile)) {
    throw new UserError("--update needs files, not standard input or a link");
  }
  const operands = [
    ...findTestFiles(args.operands.filter(isFile)),
    ...args.operands.filter((operand) => !isFile(operand)),
  ];
  const { definitions } = readSettings(args);
  const counts = { passed: 0, failed: 0, skipped: 0, updated: 0 };
  for (const [index, operand] of operands.entries()) {
    const { source, options } = await readInput(engine, args, operand);
    const { status, remark, details } = testFile(engine, source, { options, definitions }, args);
    counts[status]++;
    const [style, label] = LABELS[status];
    const title = printable(remark ? `${source.name}: ${remark}` : source.name);
    print([`[${index + 1}/${operands.length}] ${paint(style, label)} ${title}`]);
    process.stdout.write(details ?? "");
  }
  const shown = Object.entries(counts).filter(
    ([status]) => status !== "updated" || args.isOn("update"),
  );
  print([
    `${plural(operands.length, "file")}: ${shown.map(([status, count]) => `${count} ${status}`).join(", ")}`,
  ]);
  return counts.failed > 0 ? EXIT.failed : EXIT.ok;
}

function testFile(engine: Engine, file: TextFile, settings: Settings, args: Arguments): Verdict {
  try {
    const result = runFileTest(engine, file, settings);
    const failedRun = result.runs.find(({ chunks }) => chunks.some(hasFailed));
    if (failedRun && args.isOn("update")) {
      const { bytes = file.bytes } = engine.updateMarkers(file.bytes, failedRun.options);
      // The file is left alone unless the new markers mend it, for each of its RUN lines.
      const { runs } = runFileTest(engine, decodeFile(file.name, bytes), settings);
      if (!runs.some(({ chunks }) => chunks.some(hasFailed))) {
        replaceTextFile(file, bytes);
        return { status: "updated" };
      }
    }
    return judgeFile(file, result);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { status: "failed", remark: error.message };
  }
}

function hasFailed({ status }: ChunkResult): boolean {
  return status === "failed";
}

function judgeFile(source: TextFile, { runs, obstacle, usesFileCheck }: FileResult): Verdict {
  if (obstacle) return { status: "skipped", remark: obstacle };
  for (const { chunks, definitions } of runs) {
    const mismatches = new Set(chunks.filter(hasFailed).flatMap((chunk) => chunk.mismatches));
    if (mismatches.size === 0) continue;
    const details = formatDiagnostics([...mismatches], {
      source,
      definitions,
      hidden: true,
      paint,
    });
    return { status: "failed", details };
  }
  const chunks = runs.flatMap((run) => run.chunks);
  const skipped = chunks.filter(({ status }) => status === "skipped");
  if (skipped[0]) {
    const share =
      chunks.length > 1 ? ` (${skipped.length} of ${chunks.length} chunks skipped)` : "";
    return { status: "skipped", remark: skipReason(skipped[0]) + share };
  }
  return {
    status: "passed",
    remark: usesFileCheck ? "markers only, FileCheck is not run" : undefined,
  };
}
