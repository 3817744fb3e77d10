// An op's def.

import { type Constraints, isOptionalInteger } from "./constraints.js";
import { type Output, quoted, record } from "./output.js";
import { type Def, dialectOf } from "./records.js";
import { inlineCode, Traits } from "./traits.js";

const LISTS = { arguments: "ins", results: "outs", regions: "region", successors: "successor" };
const FLAGS = ["hasCustomAssemblyFormat", "hasVerifier", "hasRegionVerifier"];
/** A class of at least this many ops is kept by name, so that one hook can serve them all. */
const FAMILY_SIZE = 3;

/** A property with syntax of its own, such as `overflow<nsw>`, has that put in the format. */
function withPropertySyntax(format: string, op: Def): string {
  return op.dag("arguments").reduce((text, { value, name }) => {
    if (typeof value !== "object") return text;
    if (isOptionalInteger(value))
      return text.replace(new RegExp(`\\$${name}\\b`), "custom<OptionalIntegerProp>($&)");
    if (!value.is("NamedEnumPropWithAttrForm")) return text;
    const [, keyword] = /parseKeyword\("(\w+)"\)/.exec(value.string("parser")) ?? [];
    return text.replace(
      new RegExp(`\\$${name}\\b\\^?`),
      (variable) => `\`${keyword}\` \`\` \`<\` ${variable} \`>\``,
    );
  }, format);
}

/** Its words, each followed by one space. C++ among a directive's arguments keeps its last name. */
function formatText(op: Def): string | undefined {
  const words = withPropertySyntax(op.string("assemblyFormat"), op)
    .replace(/"[^"`]*?(\w*)"/g, (_, name: string) => `"${name}"`)
    .replace(/custom<[^(]*?(\w+)(?:<[^(]*>)?\s*>\s*\(/g, "custom<$1>(")
    .replaceAll("`\n`", "`\\n`")
    .match(/(?:`[^`]*`|[^\s`])+/g);
  if (!words) return undefined;
  const text = words.join(" ");
  if (text.length < 70 && !/["\\]/.test(text)) return `"${text}"`;
  const lines = text.match(/(?:`[^`]*`|[^`]){1,94}(?: |$)/g) ?? [text];
  return `[{\n${lines.map((line) => `    ${line.trim()}\n`).join("")}  }]`;
}

function defaultDialect(op: Def): string | undefined {
  return /getDefaultDialect\(\)\{return("\w+");/.exec(inlineCode(op))?.[1];
}

/** Whether C++ names its results, arguments or blocks. */
function hasCustomNames(op: Def): boolean {
  const declared = op.defs("traits").flatMap((trait) => trait.strings("alwaysOverriddenMethods"));
  return /getAsm\w+Names/.test(`${declared} ${inlineCode(op)}`);
}

export function importOps(
  out: Output,
  constraints: Constraints,
  ops: Def[],
  isMlirs: boolean,
): void {
  const traits = new Traits(out, constraints, isMlirs);
  const sizes = new Map<string, number>();
  for (const name of ops.flatMap((op) => op.classes)) sizes.set(name, (sizes.get(name) ?? 0) + 1);
  const isFamily = (name: string): boolean =>
    !["Op", "Arguments", "Results"].includes(name) &&
    !ops.some((op) => dialectOf(op)?.name.replace(/_?Dialect$/, "") === name.split("_Op")[0]) &&
    (sizes.get(name) ?? 0) >= FAMILY_SIZE;
  const allFamilies = new Set([...sizes.keys()].filter(isFamily));

  for (const op of ops) {
    const dialect = dialectOf(op);
    if (!dialect) continue;
    const fields: Record<string, string | undefined> = {};
    for (const [list, operator] of Object.entries(LISTS)) {
      const items = op.dag(list).flatMap(({ value, name }) => {
        return typeof value === "object"
          ? constraints.constraint(value) + (name && `:$${name}`)
          : [];
      });
      if (items.length > 0) fields[list] = `(${operator} ${items.join(", ")})`;
    }
    fields.assemblyFormat = formatText(op);
    fields.defaultDialect = defaultDialect(op);
    if (hasCustomNames(op)) fields.hasCustomNames = "1";
    for (const flag of FLAGS) if (op.flag(flag)) fields[flag] = "1";

    const own = traits.of(op);
    const hasCpp =
      FLAGS.some((flag) => op.flag(flag)) ||
      hasCustomNames(op) ||
      own.some((name) => /Interface$/.test(name));
    const families = hasCpp ? op.classes.filter((name) => allFamilies.has(name)).slice(-2) : [];
    const list = own.length > 0 ? `, [${own.join(", ")}]` : "";
    const bases = [
      `Op<${out.dialect(dialect)}, ${quoted(op.string("opName"))}${list}>`,
      ...families.map((name) => out.define(name, record("Family"), "class")),
    ];
    out.define(op.name.replace(/\W/g, "_"), record(bases.join(", "), fields));
  }
}
