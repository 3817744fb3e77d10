// Flags, as the CLI and RUN lines spell them: with one dash or two, like mlir-opt's.

import { parseArgs } from "node:util";
import type { Options } from "../api/index.js";
import { CHOICES } from "../api/index.js";
import { joinDefinitions, type NamedText } from "../shared/index.js";
import { readTextFile } from "./text-file.js";
import { UserError } from "./user-error.js";

export interface Flag {
  help: string;
  /** The values that it takes, the default first, or a word such as FILE. None for a switch. */
  value?: readonly string[] | string;
  /** It names a pass: it may have `=options`, and its place among the others counts. */
  isPass?: boolean;
}

export type FlagTable = Record<string, Flag>;

/** The flags that stand for the engine's options. */
export const OPTION_FLAGS: FlagTable = {
  "split-input-file": { help: "treat each part between // ----- lines as its own input" },
  "verify-diagnostics": { help: "compare the diagnostics with the expected-* markers" },
  "allow-unregistered-dialect": { help: "the same as --unknown-ops generic" },
  "unknown-ops": { value: CHOICES.unknownOps, help: "what to do with dialects that MLIR 22 lacks" },
  order: { value: CHOICES.order, help: "whether an op's verify() runs before its traits" },
  visibility: { value: CHOICES.visibility, help: "what a path through a private symbol does" },
  syntax: {
    value: CHOICES.syntax,
    help: "legacy is 2019 to 2021; tolerant only warns of a faulty op",
  },
  definitions: { value: "FILE.td", help: "your own ops, in the ODS subset; may be repeated" },
  strict: { help: "fail if any op is not checked in full" },
};

/** mlir-opt's flags that change how it prints or runs, but never its verdict. */
const IGNORED_FLAG =
  /^(?:mlir-(?:print|pretty|elide|use)-.*|mlir-disable-threading|verify-roundtrip)$/;
const SWITCH_VALUES = new Map([
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);

function inLongForm(word: string, flags: FlagTable): string {
  // FileCheck's -D is joined to its value, as a C compiler's is.
  if (flags.D && word.startsWith("-D")) return `--D=${word.slice(2)}`;
  return /^-[a-z]/i.test(word) ? `-${word}` : word;
}

export class Arguments {
  readonly operands: string[] = [];
  readonly passes: { name: string; options: string }[] = [];
  /** The names of the flags that were let through although the table lacks them. */
  readonly ignored: string[] = [];
  readonly #switches = new Map<string, boolean>();
  readonly #values = new Map<string, string[]>();

  constructor(words: readonly string[], flags: FlagTable) {
    const end = words.includes("--") ? words.indexOf("--") : words.length;
    const args = words.map((word, i) => (i < end ? inLongForm(word, flags) : word));
    const withValue = Object.keys(flags).filter((name) => flags[name]?.value);
    const options = Object.fromEntries(
      withValue.map((name) => [name, { type: "string" } as const]),
    );
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === "positional") this.operands.push(token.value);
      if (token.kind !== "option") continue;
      const flag = Object.hasOwn(flags, token.name) ? flags[token.name] : undefined;
      if (!flag && IGNORED_FLAG.test(token.name)) {
        this.ignored.push(token.name);
        continue;
      }
      if (!flag) throw new UnknownFlagError(words[token.index]?.split("=")[0] ?? token.rawName);
      const isNextFlag = !token.inlineValue && token.value?.startsWith("--");
      this.#set(token.name, flag, isNextFlag ? undefined : token.value);
    }
  }

  #set(name: string, { value: allowed, isPass }: Flag, value: string | undefined): void {
    if (isPass) {
      this.passes.push({ name, options: value ?? "" });
    } else if (!allowed) {
      const isOn = SWITCH_VALUES.get(value ?? "true");
      if (isOn === undefined) throw new UserError(`--${name} takes no value, but got "${value}"`);
      this.#switches.set(name, isOn);
    } else if (value && (typeof allowed === "string" || allowed.includes(value))) {
      this.#values.set(name, [...this.values(name), value]);
    } else {
      const wanted = typeof allowed === "string" ? allowed : `one of ${allowed.join(", ")}`;
      throw new UserError(`--${name} takes ${wanted}, but got ${value ? `"${value}"` : "nothing"}`);
    }
  }

  /** Undefined if the switch was not given. */
  isOn(name: string): boolean | undefined {
    return this.#switches.get(name);
  }

  /** The last one given. */
  value(name: string): string | undefined {
    return this.values(name).at(-1);
  }

  values(name: string): string[] {
    return this.#values.get(name) ?? [];
  }
}

export class UnknownFlagError extends UserError {
  constructor(readonly flag: string) {
    super(`unknown flag ${flag}`);
  }
}

export interface Settings {
  /** Only those that were given, so that they can be laid over others. */
  options: Options;
  /** Where `options.definitions` came from. */
  definitions?: NamedText;
}

export function readSettings(args: Arguments): Settings {
  const paths = [...new Set(args.values("definitions"))];
  const definitions = paths.length > 0 ? joinDefinitions(paths.map(readTextFile)) : undefined;
  const allowsUnregistered = args.isOn("allow-unregistered-dialect");
  const options: Record<keyof Options, unknown> = {
    order: args.value("order"),
    visibility: args.value("visibility"),
    syntax: args.value("syntax"),
    unknownOps: args.value("unknown-ops") ?? (allowsUnregistered ? "generic" : undefined),
    definitions: definitions?.text,
    splitInputFile: args.isOn("split-input-file"),
    verifyDiagnostics: args.isOn("verify-diagnostics"),
    strict: args.isOn("strict"),
  };
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return { options: Object.fromEntries(given), definitions };
}
