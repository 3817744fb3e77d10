// Sorts the flags of mlir-opt, and of drivers like it, by what Symscope can say of a run with them.

import { OPTION_FLAGS } from "../flags.js";
import { OPT_FLAGS } from "../opt.js";
import { needs } from "../outcome.js";
import { UserError } from "../user-error.js";
import { Stop } from "./streams.js";

export interface SortedFlags {
  /** The operands, and the flags that `symscope opt` has too. */
  words: string[];
  /** The first flag that is taken for a pass that Symscope lacks. */
  pass?: string;
  /** The first that changes the printed IR, and the first that changes the messages. */
  changesOutput?: string;
  changesMessages?: string;
  /** False if errors come without the note that quotes their op. */
  quotesOps: boolean;
}

const oneOf = (words: string): RegExp => new RegExp(`^(?:${words.trim().split(/\s+/).join("|")})$`);
const ON = "(?:=(?:1|true))?";
const SWITCH = "(?:=(?:0|1|true|false))?";

/** These match a flag with its value, and without its dashes. */
const NO_EFFECT = oneOf(`verify-each${ON} verify-roundtrip${SWITCH} mlir-disable-threading${SWITCH}
  mlir-print-assume-verified${SWITCH} mlir-print-op-on-diagnostic${ON}`);
const NO_CHECK_AFTER_PASSES = oneOf("verify-each=(?:0|false)");
const NO_QUOTES = oneOf("mlir-print-op-on-diagnostic=(?:0|false)");
const CHANGES_OUTPUT = oneOf(String.raw`output-split-marker=.* mlir-use-nameloc-as-prefix${SWITCH}
  mlir-(?:print|pretty)-debuginfo${SWITCH} mlir-print-(?:skip-regions|unique-ssa-ids|value-users)${SWITCH}
  mlir-elide-(?:elementsattrs|resource-strings)-if-larger=\d+
  mlir-print-elementsattrs-with-hex-if-larger=-?\d+`);
const CHANGES_MESSAGES = oneOf(`mlir-print-ir-(?:before-all|after-all|after-change)${SWITCH}
  mlir-(?:timing|pass-statistics|print-stacktrace-on-diagnostic)${SWITCH} dump-pass-pipeline`);
/** With these, even the input may be read or judged otherwise. */
const CHANGES_READING =
  oneOf(`split-input-file=.* verify-diagnostics=only-expected no-implicit-module.*
  irdl-file.* load-dialect-plugin.* run-reproducer show-dialects list-passes h help.* version`);
/** The names of all of mlir-opt 22's flags that start so. No pass does. */
const MLIR_FLAG =
  oneOf(`debug-counter diagnostic-verbosity-level disable-(?:diagnostic-notes|threading)
  elide-(?:elementsattrs|resource-strings)-if-larger enable-debugger-hook generate-reproducer
  output-format pass-pipeline-(?:crash|local)-reproducer (?:pass-statistics|timing)(?:-display)?
  (?:print|pretty)-debuginfo print-(?:assume-verified|debug-counter|skip-regions|unique-ssa-ids)
  print-(?:value-users|elementsattrs-with-hex-if-larger|(?:op|stacktrace)-on-diagnostic)
  print-ir-(?:(?:after|before)(?:-all)?|after-change|after-failure|module-scope|tree-dir)
  use-nameloc-as-prefix very-unsafe-disable-verifier-on-parsing`);
const SHARED_OPTIONS = ["split-input-file", "verify-diagnostics", "allow-unregistered-dialect"];

/** `isMlirOpt` is false for another project's driver, which may have any flag. */
export function sortFlags(words: string[], isMlirOpt: boolean): SortedFlags {
  const sorted: SortedFlags = { words: [], quotesOps: true };
  const hasPasses = words.some((word) => /^--?(?:symbol-|pass-pipeline)/.test(word));
  for (const word of words) {
    const [, flag = "", name = ""] = /^--?(([A-Za-z][^=]*).*)$/s.exec(word) ?? [];
    const spelled = word.split("=")[0] as string;
    if (CHANGES_READING.test(flag)) throw new Stop(needs(word));
    if (NO_EFFECT.test(flag) || (NO_CHECK_AFTER_PASSES.test(flag) && !hasPasses)) continue;
    if (flag === "verify-diagnostics=all") {
      sorted.words.push(spelled);
    } else if (flag.startsWith("verify-diagnostics=")) {
      throw new UserError(`mlir-opt refuses ${word}: the values are all and only-expected`);
    } else if (!flag || Object.hasOwn(OPT_FLAGS, name) || SHARED_OPTIONS.includes(name)) {
      sorted.words.push(word);
    } else if (Object.hasOwn(OPTION_FLAGS, name)) {
      if (isMlirOpt) throw new UserError(`mlir-opt has no ${spelled}; symscope check has`);
      sorted.words.push(word);
    } else if (NO_QUOTES.test(flag)) {
      sorted.quotesOps = false;
    } else if (CHANGES_OUTPUT.test(flag)) {
      sorted.changesOutput ??= spelled;
    } else if (CHANGES_MESSAGES.test(flag)) {
      sorted.changesMessages ??= spelled;
    } else if (!name.startsWith("mlir-")) {
      sorted.pass ??= spelled;
    } else if (isMlirOpt && !MLIR_FLAG.test(name.slice("mlir-".length))) {
      throw new UserError(`mlir-opt has no ${spelled}`);
    } else {
      throw new Stop(needs(spelled));
    }
  }
  return sorted;
}
