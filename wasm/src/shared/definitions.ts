// The user's definitions as text: joining several files, and summing up what they leave unchecked.

import type { Diagnostic } from "../api/index.js";
import type { NamedText } from "./format.js";

/** It also starts a part of the text, whose names do not clash with those of other parts. */
export const VERSION_STATEMENT = "defvar symscope_version = 1;";

/** One text that stands for all the files, and remembers where each begins. */
export function joinDefinitions(files: NamedText[]): NamedText {
  const texts = files.map(({ text }, i) => (i > 0 ? `\n${VERSION_STATEMENT}\n${text}` : text));
  let line = 1;
  const parts = files.map(({ name, text }, i) => {
    const firstLine = i > 0 ? line + 2 : line;
    line = firstLine + text.split("\n").length - 1;
    return { name, firstLine };
  });
  return { name: files.map(({ name }) => name).join(", "), text: texts.join(""), parts };
}

export const isDefinitionGap = ({ code, severity }: Diagnostic): boolean =>
  code === "unchecked-definition" && severity === "warning";

const GAPS: [noun: string, message: RegExp][] = [
  ["custom form", /read loosely$/],
  ["verifier", /^verify\w*\(\) /],
  ["trait", /^the trait | answers |unchecked that /],
  ["constraint", /^the constraint |this predicate/],
  ["other part", /^/],
];

/** Such as "2 custom forms" and "1 verifier". */
export function describeGaps(diagnostics: readonly Diagnostic[]): string[] {
  const kinds = diagnostics
    .filter(isDefinitionGap)
    .map(({ message }) => GAPS.findIndex(([, pattern]) => pattern.test(message)));
  return GAPS.flatMap(([noun], kind) => {
    const count = kinds.filter((each) => each === kind).length;
    return count === 0 ? [] : `${count} ${noun}${count === 1 ? "" : "s"}`;
  });
}
