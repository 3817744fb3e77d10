// Passes as mlir-opt's flags spell them: `--symbol-dce`, or `--pass-pipeline='builtin.module(...)'`.

import type { Pass } from "../api/index.js";
import { UserError } from "./user-error.js";

export class UnknownPassError extends UserError {
  constructor(readonly pass: string) {
    super(`unknown pass ${pass}; the only passes are symbol-dce and symbol-privatize`);
  }
}

/** Text in quotes or braces, in which nothing separates. */
const WRAPPED = String.raw`"[^"]*"|'[^']*'|\{[^{}]*\}`;
const OPTION = new RegExp(String.raw`(?:${WRAPPED}|\S)+`, "g");
const LIST_ITEM = new RegExp(`(?:${WRAPPED}|[^,])+`, "g");
/** A name with its options or its opening bracket, or else any one character. */
const PIPELINE_TOKEN = new RegExp(
  String.raw`(?<name>[^\s(){},]+)\s*(?:(?<opens>\()|\{(?<options>(?:${WRAPPED}|[^{}"'])*)\})?|\S`,
  "g",
);

function unwrap(text: string): string {
  return text.trim().replace(/^"(.*)"$|^'(.*)'$|^\{(.*)\}$/s, "$1$2$3");
}

/** `options` is what stands after the flag's `=`, or in the pipeline's braces: `exclude=a,b`. */
export function readPass(name: string, options: string, on: string[] = []): Pass {
  if (name !== "symbol-dce" && name !== "symbol-privatize") throw new UnknownPassError(name);
  const exclude = (options.match(OPTION) ?? []).flatMap((option) => {
    const [, key, value = ""] = /^([^=]*)(?:=(.*))?$/s.exec(option) ?? [];
    if (name !== "symbol-privatize" || key !== "exclude") {
      throw new UserError(`${name} has no option "${key}"`);
    }
    return (unwrap(value).match(LIST_ITEM) ?? []).map(unwrap);
  });
  return { name, on, exclude };
}

export function readPipeline(pipeline: string): Pass[] {
  const refuse = (reason: string): UserError => new UserError(`--pass-pipeline ${reason}`);
  const root = /^\s*(?:builtin\.module|any)\s*\((.*)\)\s*$/s.exec(pipeline)?.[1];
  if (root === undefined) throw refuse("must be wrapped in builtin.module(...)");
  const passes: Pass[] = [];
  const path: string[] = [];
  let wantsItem = true;
  for (const { 0: token, groups = {} } of root.matchAll(PIPELINE_TOKEN)) {
    const { name, opens, options = "" } = groups;
    if (name && !wantsItem) throw refuse(`lacks a comma before ${name}`);
    if (name && opens) path.push(name);
    else if (name) passes.push(readPass(name, options, [...path]));
    else if (token === ")" ? !path.pop() : token !== ",") throw refuse(`has a stray "${token}"`);
    wantsItem = token === "," || opens !== undefined;
  }
  if (path.length > 0) throw refuse(`lacks the ")" of ${path.at(-1)}`);
  return passes;
}
