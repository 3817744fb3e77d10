// Colouring for MLIR and for ODS. It only tells kinds of token apart: the engine does the parsing.

import {
  foldService,
  HighlightStyle,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import type { Range } from "../../wasm/src/api/index.js";

type Rule = [pattern: RegExp, token: string | null];

const COMMENT: Rule = [/^\/\/.*/, "comment"];
const STRING: Rule = [/^"(?:[^"\\]|\\.)*"?/, "string"];
const NUMBER: Rule = [/^(?:0x[\da-fA-F]+|\d+(?:\.\d*(?:[eE][+-]?\d+)?)?)x?/, "number"];

const MLIR: Rule[] = [
  COMMENT,
  [/^@(?:"(?:[^"\\]|\\.)*"?|[\w$.]*)/, "className"],
  [/^"[\w$.]+"(?=\()/, "keyword"],
  STRING,
  [/^%[\w$.-]*(?:#\d+)?/, "variableName"],
  [/^[#^][\w$.-]+/, "labelName"],
  [/^![\w$.-]+/, "typeName"],
  NUMBER,
  [/^(?:true|false|unit)\b/, "number"],
  [/^(?:public|private|nested)\b/, "modifier"],
  [/^[A-Za-z_][\w$.]*(?=\s*=)/, null],
  [
    /^(?:[su]?i\d+|[bt]?f\d+\w*|index|none|memref|tensor|vector|complex|tuple)(?![\w$.])/,
    "typeName",
  ],
  [/^(?:[A-Za-z_][\w$]*\.[\w$.]+|(?:module|func|call|return|constant)\b)/, "keyword"],
  [/^[A-Za-z_][\w$]*/, null],
];

const ODS: Rule[] = [
  COMMENT,
  STRING,
  NUMBER,
  [/^\$\w+/, "variableName"],
  [/^(?:def|defvar|class|let|in|include|ins|outs|region|if|else|for|return|auto)\b/, "keyword"],
  [/^[A-Z]\w*/, "typeName"],
  [/^\w+/, null],
];

const colours = HighlightStyle.define(
  (
    [
      "comment",
      "string",
      "number",
      "className",
      "keyword",
      "variableName",
      "labelName",
      "typeName",
      "modifier",
    ] as const
  ).map((name) => ({ tag: tags[name], class: `token-${name}` })),
);

export const colouring = syntaxHighlighting(colours);

function language(rules: Rule[]): Extension {
  const tokens = StreamLanguage.define({
    languageData: { commentTokens: { line: "//" } },
    token(stream) {
      if (stream.eatSpace()) return null;
      const rule = rules.find(([pattern]) => stream.match(pattern));
      if (!rule) stream.next();
      return rule?.[1] ?? null;
    },
  });
  return [tokens, colouring, foldService.of(foldByIndentation)];
}

/** From a line that ends in `{` to the next `}` that is indented no deeper. */
function foldByIndentation({ doc }: EditorState, lineStart: number, lineEnd: number): Range | null {
  const opening = doc.sliceString(lineStart, lineEnd);
  if (!opening.trimEnd().endsWith("{")) return null;
  const depth = opening.search(/\S/);
  let start = lineEnd + 1;
  for (const line of doc.iterLines(doc.lineAt(lineStart).number + 1)) {
    const indent = line.search(/\S/);
    if (indent <= depth && line[indent] === "}") return { from: lineEnd, to: start + indent };
    start += line.length + 1;
  }
  return null;
}

export const languages = { source: language(MLIR), definitions: language(ODS) };
