import { buffer } from "node:stream/consumers";
import type { AnchoredOptions, Engine } from "../api/index.js";
import {
  type Arguments,
  decodeFile,
  readSettings,
  readTextFile,
  type TextFile,
} from "../lit/index.js";
import {
  decodeLink,
  isLink,
  linkCaveat,
  type NamedText,
  type SharedState,
} from "../shared/index.js";
import { tell } from "./output.js";

export interface Input {
  source: TextFile;
  definitions: NamedText;
  showsDefinitionWarnings: boolean;
  /** A link's own options, with the flags laid over them. */
  options: AnchoredOptions;
  view?: SharedState["view"];
  course?: SharedState["course"];
}

export function isFile(operand: string): boolean {
  return operand !== "-" && !isLink(operand);
}

/** `operand` is a path, a share link, or `-` for standard input. */
export async function readInput(
  engine: Engine,
  args: Arguments,
  operand = args.operands[0] ?? "-",
): Promise<Input> {
  const flags = readSettings(args);
  const link = isLink(operand) ? await decodeLink(operand) : undefined;
  const caveat = linkCaveat(operand);
  if (caveat) tell(caveat);
  const anchor = args.value("anchor");
  const options = {
    ...link?.options,
    ...flags.options,
    anchor: anchor === undefined ? link?.anchor : asReference(engine, anchor),
  };
  return {
    source: link ? decodeFile("<link>", Buffer.from(link.source)) : await readSource(operand),
    definitions: flags.definitions ?? { name: "<definitions>", text: options.definitions ?? "" },
    showsDefinitionWarnings: args.isOn("definition-warnings") ?? false,
    options,
    view: link?.view,
    course: link?.course,
  };
}

async function readSource(operand: string): Promise<TextFile> {
  return operand === "-"
    ? decodeFile("<stdin>", await buffer(process.stdin))
    : readTextFile(operand);
}

/** The `@` may be left out, since some shells give it a meaning. */
export function asReference(engine: Engine, operand: string): string {
  return operand.startsWith("@") ? operand : operand.split(/::@?/).map(engine.spellName).join("::");
}

/** `f`, `@f` and `@"f"` are all the name f. */
export function asName(operand: string): string {
  return operand.replace(/^@"(.*)"$|^@(.*)$/s, "$1$2");
}
