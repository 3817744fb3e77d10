// Format: the one rewrite that prints the IR anew, where the others edit the text.

import type { Options, Printed, Rewrite } from "../../wasm/src/api/index.js";
import type { Ask } from "../engine/client.js";
import { count } from "../ui/words.js";

export async function format(
  ask: Ask,
  source: string,
  given: Options,
): Promise<Rewrite | undefined> {
  const options = { ...given, verifyDiagnostics: false };
  const refuse = ({ diagnostics }: Printed, why: string, place = {}): Rewrite => ({
    ok: false,
    text: source,
    edits: [],
    diagnostics: diagnostics
      .filter(({ severity, hidden }) => severity === "error" && !hidden)
      .map((error) => ({
        ...error,
        ...place,
        message: `${why}: ${error.message}`,
        explanation: null,
        fixes: [],
      })),
  });
  const printed = await ask("print", source, options);
  if (!printed?.ok) return printed && refuse(printed, "nothing is formatted");
  const text = `${printed.text.trimEnd()}\n`;
  // A custom form cannot say all that the generic one can, in MLIR too.
  const again = await ask("print", text, options);
  if (!again?.ok) return again && refuse(again, "the formatted text would be invalid", { line: 0 });
  const edits = text === source ? [] : [{ range: { from: 0, to: source.length }, insert: text }];
  return { ok: true, text, edits, diagnostics: [] };
}

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|\/\/.*/g;
/** The printer writes these itself. */
const KEPT = /^\/\/ (?:-----$|no predecessors$|(?:pred|\d+ preds): )/;
const FOR_TESTS = /\b(?:RUN:|CHECK[\w-]*:|expected-(?:error|warning|note|remark))/;

export function FormatWarning({ source }: { source: string }) {
  const comments = (source.match(STRING_OR_COMMENT) ?? []).filter(
    (found) => found.startsWith("//") && !KEPT.test(found),
  );
  const isTest = comments.some((comment) => FOR_TESTS.test(comment));
  return (
    <p class={comments.length > 0 ? "callout" : "muted"}>
      {comments.length > 0 &&
        `This removes ${count(comments.length, "comment")}${isTest ? ", and with them what makes this file a test" : ""}. `}
      Locations go, and values, blocks and aliases get mlir-opt’s names.
    </p>
  );
}
