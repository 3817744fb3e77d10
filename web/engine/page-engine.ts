import type {
  Analysis,
  AnchoredOptions,
  DiagnosticCode,
  Engine,
  Options,
  Report,
  Rewrite,
  Source,
  TimelineStep,
} from "../../wasm/src/api/index.js";
import {
  checkGoals,
  type Lesson,
  type LessonVerdict,
  type LessonWork,
  type Proposal,
  proposeGoals,
  type SharedState,
  type Trial,
  tryLesson,
} from "../../wasm/src/shared/index.js";

/** The errors that leave some of the text unread. */
const UNREAD: readonly DiagnosticCode[] = [
  "syntax-error",
  "wrong-format",
  "pasted-text",
  "unknown-op",
  "invalid-type",
  "invalid-attribute",
  "undefined-alias",
  "limit-exceeded",
];

export interface PageAnalysis extends Analysis {
  anchorMissing?: true;
  /** If the source is a pass log. */
  steps?: TimelineStep[];
}

export interface PageEngine extends Engine {
  check(source: string, options?: Options): Report & { wantsSplit: boolean };
  /** An anchor comes and goes as one types. While it names no table, the root takes its place. */
  analyze(source: string, options?: AnchoredOptions): PageAnalysis;
  // These take the source first, like all the others, since the watchdog goes by its size.
  checkGoals(source: string, lesson: Lesson, work: LessonWork): LessonVerdict;
  tryLesson(source: string, lesson: Lesson): Trial[];
  proposeGoals(source: string, lesson: Lesson, solved: SharedState): Proposal;
}

export function forPage(engine: Engine): PageEngine {
  /** The engine skips a chunk that it cannot read. But the uses may be there, if the split is a mistake. */
  const ifAllIsRead = (source: Source, options: Options = {}, rewrite: Rewrite): Rewrite => {
    if (!rewrite.ok) return rewrite;
    const error = engine
      .check(source, { ...options, verifyDiagnostics: false })
      .diagnostics.find(({ severity, code }) => severity === "error" && UNREAD.includes(code));
    if (!error) return rewrite;
    const message = `some of the text could not be read, so nothing is rewritten: ${error.message}`;
    const refusal = { ...error, message, explanation: null, fixes: [] };
    return { ok: false, text: String(source), edits: [], diagnostics: [refusal] };
  };
  const analyze: PageEngine["analyze"] = (source, options) => {
    try {
      return engine.analyze(source, options);
    } catch (error) {
      if (!(error instanceof RangeError) || options?.anchor === undefined) throw error;
      return { ...engine.analyze(source, { ...options, anchor: undefined }), anchorMissing: true };
    }
  };
  return {
    ...engine,
    checkGoals: (_, lesson, work) => checkGoals(engine, lesson, work),
    tryLesson: (_, lesson) => tryLesson(engine, lesson),
    proposeGoals(_, lesson, solved) {
      return proposeGoals(this, lesson, solved);
    },
    check: (source, options) => ({
      ...engine.check(source, options),
      wantsSplit: engine.wantsSplit(source),
    }),
    dce: (source, options) => ifAllIsRead(source, options, engine.dce(source, options)),
    privatize: (source, options) => ifAllIsRead(source, options, engine.privatize(source, options)),
    rename: (source, symbol, name, options) =>
      ifAllIsRead(source, options, engine.rename(source, symbol, name, options)),
    setVisibility: (source, symbol, visibility, options) =>
      ifAllIsRead(source, options, engine.setVisibility(source, symbol, visibility, options)),
    analyze(source, options) {
      const analysis = analyze(source, options);
      const isLog = analysis.chunks.some(({ dump }) => dump);
      return isLog ? { ...analysis, ...engine.timeline(source, options) } : analysis;
    },
  };
}
