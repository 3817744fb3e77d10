// Takes the user to an op by its name. The text suggests places, and the engine says which is the op.

import { ask } from "../engine/client.js";
import { notify } from "../state/notices.js";
import { checked, isCurrent } from "../state/results.js";
import { goToRange } from "./actions.js";
import { editors } from "./editors.js";

/** Each costs a call to the engine. */
const MAX_GUESSES = 40;

/** The next one after the cursor, going round at the end. */
export async function goToNextOp(name: string): Promise<void> {
  const question = checked.value;
  if (!question) return;
  const { source, options } = question;
  const start = editors.source.state.selection.main.to;
  // Inside an op of its own dialect, an op may go without the dialect's name.
  const mnemonic = name.slice(name.indexOf(".") + 1);
  for (const spelling of [name, mnemonic]) {
    for (const at of placesOf(spelling, source, start)) {
      const op = await ask("find op", "describeOp", source, at, options);
      if (op === undefined || !isCurrent(question)) return;
      if (op?.name === name && op.range.from <= at && at < op.range.to) return goToRange(op.range);
    }
  }
  notify({ tone: "done", text: `${name} is not spelled so in the text.` });
}

/** Where `word` stands alone, outside comments. */
function placesOf(word: string, source: string, start: number): number[] {
  const literal = word.replace(/\W/g, "\\$&");
  const alone = `(?<![\\w$.%@#!^])${literal}(?![\\w$.])`;
  const tokens = new RegExp(`("?${alone}"?)|"(?:[^"\\\\\\n]|\\\\.)*"|//.*`, "g");
  const [before, after]: [number[], number[]] = [[], []];
  for (const { 1: found, index } of source.matchAll(tokens))
    if (found) (index < start ? before : after).push(index);
  return [...after, ...before].slice(0, MAX_GUESSES);
}
