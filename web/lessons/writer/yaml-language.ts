// Colouring for a lesson file. It only tells keys, strings and comments apart: the library does the parsing.

import { StreamLanguage } from "@codemirror/language";
import { colouring } from "../../editor/languages.js";

interface State {
  /** Lines that are indented deeper than this belong to a `|` or `>` text. */
  textBelow: number;
}

const tokens = StreamLanguage.define<State>({
  languageData: { commentTokens: { line: "#" } },
  startState: () => ({ textBelow: Infinity }),
  token(stream, state) {
    if (stream.sol()) {
      if (stream.indentation() > state.textBelow || !stream.string.trim()) {
        stream.skipToEnd();
        return null;
      }
      state.textBelow = Infinity;
    }
    if (stream.eatSpace()) return null;
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(/^"(?:[^"\\]|\\.)*"|^'[^']*'/)) return "string";
    if (stream.match(/^\w+(?=:(?:\s|$))|^---$/)) return "keyword";
    if (stream.match(/^[|>][\d+-]*\s*$/)) {
      state.textBelow = stream.string.search(/[^\s-]/);
      return "modifier";
    }
    if (!stream.match(/^[^\s,[\]{}]+/)) stream.next();
    return null;
  },
});

export const yaml = [tokens, colouring];
