// Runs .mlir files as lit would, for `symscope test` and for the node:test adapter.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Engine } from "../api/index.js";
import type { Paint } from "../shared/index.js";
import { outcomeOf, type Run } from "./chunks.js";
import type { Settings } from "./flags.js";
import { type Outcome, skipped, worstOf } from "./outcome.js";
import { readScript } from "./run-lines.js";
import { checkDefinitions, DefinitionsError, verify } from "./shell/drivers.js";
import type { Environment } from "./shell/program.js";
import { runCommandLine, type Step } from "./shell/shell.js";
import { Files } from "./shell/streams.js";
import type { TextFile } from "./text-file.js";
import { attempt, UserError } from "./user-error.js";

export interface FileResult {
  /** "input-verified": it needs a pass that Symscope lacks, and all that comes before holds. */
  status: Outcome["status"] | "input-verified";
  reason?: string | undefined;
  details?: string | undefined;
  /** The checks of the file itself that must succeed. */
  runs: Run[];
  /** What all else comes to, if there is more to the file than those checks. */
  rest?: Outcome | undefined;
}

/** The files named, and the .mlir files under the folders named, in order. */
export function findTestFiles(paths: readonly string[]): string[] {
  return [...new Set(paths.flatMap((path) => findFiles(path, /\.mlir$/, ".mlir")))];
}

/** The file itself, or a folder's files whose names match. `kinds` says which those are. */
export function findFiles(path: string, pattern: RegExp, kinds: string): string[] {
  const found = attempt(`read ${path}`, () =>
    statSync(path).isDirectory() ? walk(path, pattern) : [path],
  );
  if (found.length === 0) throw new UserError(`no ${kinds} files under ${path}`);
  return found;
}

function walk(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return walk(path, pattern);
      return pattern.test(entry.name) ? [path] : [];
    });
}

/** `overrides` go over the flags of the file's RUN lines. */
export function runFileTest(
  engine: Engine,
  file: TextFile,
  overrides: Settings,
  paint?: Paint,
): FileResult {
  const environment = { engine, files: new Files(file), overrides, paint };
  try {
    checkDefinitions(environment, overrides);
    const { runLines, exclusion, isExpectedToFail } = readScript(file.text);
    if (exclusion) return conclude([{ outcome: skipped(exclusion) }]);
    const steps =
      runLines.length > 0
        ? runLines.flatMap(({ command }) => runCommandLine(environment, command))
        : [checkMarkers(environment, file)];
    return conclude(isExpectedToFail ? [expectFailure(steps)] : steps);
  } catch (error) {
    if (!(error instanceof UserError || error instanceof DefinitionsError)) throw error;
    const details = error instanceof DefinitionsError ? error.details : "";
    return conclude([{ outcome: { status: "failed", reason: error.message, details } }]);
  }
}

function checkMarkers(environment: Environment, source: TextFile): Step {
  const { engine, overrides } = environment;
  const splitInputFile = engine.wantsSplit(source.bytes);
  const options = { splitInputFile, ...overrides.options, verifyDiagnostics: true };
  const run = verify(environment, { ...overrides, options, source, isTest: true });
  return { outcome: outcomeOf(run), run };
}

/** lit counts such a failure neither as a pass nor against the run. */
function expectFailure(steps: Step[]): Step {
  const { status, reason } = worstOf(steps.map(({ outcome }) => outcome));
  if (status === "passed")
    return { outcome: { status: "failed", reason: "passes, but is marked XFAIL" } };
  return { outcome: skipped(status === "failed" ? "fails, and is marked XFAIL" : reason) };
}

function conclude(steps: Step[]): FileResult {
  const { status, reason, details, lacksPass } = worstOf(steps.map(({ outcome }) => outcome));
  const runs = steps.flatMap(({ run }) => run ?? []);
  const isVerified = runs.length > 0 && runs.every((run) => outcomeOf(run).status === "passed");
  // A run's chunks say all of it, unless it is skipped as a whole.
  const others = steps.filter(
    ({ run, outcome }) => !run || outcome.reason !== outcomeOf(run).reason,
  );
  return {
    status: lacksPass && isVerified ? "input-verified" : status,
    reason,
    details,
    runs,
    rest:
      others.length > 0 || runs.length === 0
        ? worstOf(others.map(({ outcome }) => outcome))
        : undefined,
  };
}
