import { CircleCheck, CircleX, EyeOff, Info, Scissors, TriangleAlert, Wrench } from "lucide-preact";
import type { Diagnostic, Fix, Place, Report } from "../../wasm/src/api/index.js";
import { describeGaps, isDefinitionGap } from "../../wasm/src/shared/index.js";
import { applyFix, goTo } from "../editor/actions.js";
import { engineFailure } from "../engine/client.js";
import { uncheckedCount } from "../state/coverage.js";
import { changeSettings, type Input, settings } from "../state/document.js";
import { page } from "../state/page.js";
import { checked, type Question, retry } from "../state/results.js";
import { cursor, following } from "../state/selection.js";
import { activeInput } from "../state/view.js";
import { CappedList } from "../ui/capped-list.js";
import { classes } from "../ui/classes.js";
import { Prose } from "../ui/prose.js";
import { count, truncate } from "../ui/words.js";
import { Unchecked } from "./unchecked.js";

const MAX_MESSAGE = 1000;
/** More warnings about the definitions than this would bury those about the source. */
const FEW_GAPS = 3;
const ICONS = { error: CircleX, warning: TriangleAlert, remark: Info };

export function Diagnostics() {
  const result = checked.value;
  const all = result?.report.diagnostics ?? [];
  const gaps = all.filter(isDefinitionGap);
  const foldsGaps = gaps.length > FEW_GAPS && activeInput.value !== "definitions";
  return (
    <section class="pane diagnostics">
      <header class="pane-header">
        <h2>Diagnostics</h2>
        <p class="tally" role="status">
          {result && tally(result.report)}
        </p>
      </header>
      {result && <SplitNote {...result.report} />}
      {foldsGaps && <GapsNote gaps={gaps} />}
      <div class="pane-body">
        {engineFailure.value && (
          <p class="failure" role="alert">
            {engineFailure.value}
            <button type="button" class="button small" onClick={retry}>
              Try again
            </button>
          </p>
        )}
        <CappedList
          label="Diagnostics"
          class="diagnostic-list"
          items={foldsGaps ? all.filter((diagnostic) => !isDefinitionGap(diagnostic)) : all}
          page={20}
        >
          {(diagnostic, index) =>
            result && (
              <Entry key={index} diagnostic={diagnostic} report={result.report} question={result} />
            )
          }
        </CappedList>
        {result && <Verdict report={result.report} markers={result.options.verifyDiagnostics} />}
      </div>
    </section>
  );
}

function tally(report: Report): string {
  const { diagnostics } = report;
  const total = (severity: Diagnostic["severity"], hidden = false): number =>
    diagnostics.filter((entry) => entry.severity === severity && entry.hidden === hidden).length;
  const parts: [number, string][] = [
    [total("error"), "error"],
    [total("error", true), "hidden error"],
    [total("warning"), "warning"],
    [total("remark"), "remark"],
  ];
  const found = parts.filter(([number]) => number > 0).map(([number, noun]) => count(number, noun));
  const unchecked = uncheckedCount(report);
  if (unchecked > 0) found.push(`${count(unchecked, "op")} not checked in full`);
  if (total("error") === 0) found.unshift(unchecked > 0 ? "No errors found" : "No errors");
  return found.join(" · ");
}

/** Only a text that was checked in full gets the tick. */
function Verdict({ report, markers }: { report: Report; markers: boolean | undefined }) {
  if (uncheckedCount(report) > 0) return <Unchecked report={report} />;
  if (report.diagnostics.length > 0) return null;
  if (report.coverage.ops === 0) return <p class="verdict">There is nothing to check yet.</p>;
  return (
    <p class="verdict all-clear">
      <CircleCheck />
      {markers
        ? "The diagnostics match the expected-* markers."
        : "Every op was parsed and verified in full."}
    </p>
  );
}

/** A split changes the verdict, so one that the user did not ask for is said beside it. */
function SplitNote({ chunks }: Report) {
  if (chunks.some(({ dump }) => dump)) {
    return (
      <p class="pane-note">
        <Scissors />
        <span>
          Read as a pass log, each dump checked alone.{" "}
          {chunks.some(({ dump }) => dump === "fragment") &&
            "References out of a dump of one op are not checked here."}
        </span>
      </p>
    );
  }
  if (chunks.length < 2 || settings.value.splitInputFile !== undefined) return null;
  return (
    <p class="pane-note">
      <Scissors />
      <span>
        Split at <code>{"// -----"}</code> into {count(chunks.length, "chunk")}, each checked alone.
      </span>
      <button type="button" class="link" onClick={() => changeSettings({ splitInputFile: false })}>
        Do not split
      </button>
    </p>
  );
}

function GapsNote({ gaps }: { gaps: Diagnostic[] }) {
  return (
    <p class="pane-note">
      <TriangleAlert />
      <span>The definitions leave unchecked: {describeGaps(gaps).join(", ")}.</span>
      <button
        type="button"
        class="link"
        onClick={() => goTo(gaps[0]?.range.from ?? 0, "definitions")}
      >
        List them
      </button>
    </p>
  );
}

function Entry({
  diagnostic,
  report,
  question,
}: {
  diagnostic: Diagnostic;
  report: Report;
  question: Question;
}) {
  const { severity, hidden, input, range, explanation } = diagnostic;
  const Icon = hidden ? EyeOff : ICONS[severity];
  const { line } = cursor.value;
  const current =
    following.value && input === "source" && line.from <= range.from && range.from <= line.to;
  const cause = report.diagnostics[diagnostic.hiddenBy ?? -1];
  return (
    <li
      class={classes(`diagnostic ${severity}`, { hidden, current })}
      aria-current={current || undefined}
    >
      <button type="button" class="headline" onClick={() => goTo(range.from, input)}>
        <Icon />
        <span class="message">
          <b>{hidden ? "hidden error" : severity}:</b> {truncate(
            diagnostic.message,
            MAX_MESSAGE,
          )}{" "}
        </span>
        <span class="place">{placeOf(diagnostic, input)}</span>
      </button>
      <div class="more">
        {diagnostic.notes.map((note, index) => (
          <button
            key={index}
            type="button"
            class="note"
            title={truncate(note.message, MAX_MESSAGE)}
            onClick={() => goTo(note.range.from, input)}
          >
            <span class="message">note: {truncate(note.message, MAX_MESSAGE)} </span>
            <span class="place">{placeOf(note, input)}</span>
          </button>
        ))}
        {explanation && (
          <p>
            <Prose text={explanation} />
          </p>
        )}
        {cause && (
          <p class="muted">
            mlir-opt never gets here: hidden by{" "}
            <button type="button" class="link" onClick={() => goTo(cause.range.from, cause.input)}>
              the error at {placeOf(cause, cause.input)}
            </button>
            .
          </p>
        )}
        {diagnostic.origin === "symscope" && (
          <p class="muted">
            From Symscope, not MLIR · <code>{diagnostic.code}</code>
          </p>
        )}
        <Fixes fixes={diagnostic.fixes} question={question} input={input} />
        <Tolerance diagnostic={diagnostic} report={report} />
      </div>
    </li>
  );
}

/** Offered once, at the first diagnostic that the choice would change. */
function Tolerance({ diagnostic, report }: { diagnostic: Diagnostic; report: Report }) {
  const first = report.diagnostics.find(
    ({ tolerable, code }) => tolerable || code === "tolerated-op",
  );
  if (diagnostic !== first || page.value?.lesson) return null;
  const [text, label, syntax] = diagnostic.tolerable
    ? (["IR from another MLIR version?", "Read such ops loosely", "tolerant"] as const)
    : (["Such ops are read loosely.", "Report them as errors", "auto"] as const);
  return (
    <p class="muted">
      {text}{" "}
      <button type="button" class="link" onClick={() => changeSettings({ syntax })}>
        {label}
      </button>
    </p>
  );
}

function placeOf({ file, line, column }: Place, input: Input): string {
  const name = file ?? (input === "definitions" ? "definitions" : null);
  return `${name === null ? "" : `${truncate(name, 30)}:`}${line}:${column}`;
}

export function Fixes({
  fixes,
  question,
  input,
}: {
  fixes: Fix[];
  question: Question;
  input: Input;
}) {
  if (fixes.length === 0) return null;
  return (
    <p class="fixes">
      {fixes.map((fix) => (
        <button
          key={fix.title}
          type="button"
          class="button small"
          onClick={() => applyFix(question, input, fix)}
        >
          <Wrench />
          {fix.title}
        </button>
      ))}
    </p>
  );
}
