// The traits that relate an op's fields, which are checked among its constraints.

import type { Constraints } from "./constraints.js";
import { accessed, nameOf, plain, withoutCasts, withoutParentheses } from "./cpp.js";
import { quoted } from "./output.js";
import { restate } from "./predicates.js";
import { type Def, isVariable } from "./records.js";

const SAME: Record<string, [relation: string, words: string]> = {
  AllTypesMatch: ["type", "type"],
  AllElementTypesMatch: ["element", "element type"],
  AllShapesMatch: ["shape", "shape"],
  AllRanksMatch: ["rank", "rank"],
  AllElementCountsMatch: ["elements", "element count"],
};

const TRANSFORMS: [RegExp, string][] = [
  [/^\$_self$/, "$_self"],
  [/^\$_self\.getElementType\(\)$/, "element_type"],
  [/^getElementTypeOrSelf\(\$_self\)$/, "element_type_or_self"],
  [/^getI1SameShape\(\$_self\)$/, "i1_same_shape"],
  [/^\$_self\.clone(With)?\((\{\},|std::nullopt,)?IntegerType::get\([^,]*,1\)\)$/, "i1_same_shape"],
  [/^\$_self\.getInputs\(\)$/, "inputs"],
  [/^\$_self\.getResults\(\)$/, "results"],
];

/** One that is not recognised is named after its function, or else goes by the trait's summary. */
function transform(trait: Def): string {
  const code = withoutCasts(plain(trait.string("transformer")));
  const known = TRANSFORMS.find(([pattern]) => pattern.test(code));
  const [, method] = /^\$_self\.(get\w+)\(\)$/.exec(code) ?? [];
  const [, called] = /^([\w:]+)\(\$_self\)$/.exec(code) ?? [];
  if (known) return known[1];
  return method ? `.${accessed(method)}` : called ? nameOf(called) : "";
}

function leaves(predicate: Def | undefined): Def[] {
  if (!predicate?.is("And")) return predicate ? [predicate] : [];
  return predicate.defs("children").flatMap(leaves);
}

/** The two fields of a test that they have one element type, which names them by position. */
function sameElementFields(trait: Def, op: Def): string[] | undefined {
  const code = leaves(trait.def("predicate")).at(-1)?.string("predExpr") ?? "";
  const side = "getElementTypeOrSelf\\(\\$_op\\.get(Result|Operand)\\((\\d+)\\)\\)";
  const match = new RegExp(`^${side}==${side}$`).exec(withoutParentheses(plain(code)));
  if (!match) return undefined;
  const names = [1, 3].map((group) => {
    const fields = op
      .dag(match[group] === "Result" ? "results" : "arguments")
      .map(({ value, name }) => ({ name, def: typeof value === "object" ? value : undefined }))
      .map(({ def, name }) => ({ name, def: def?.def("constraint") ?? def }))
      .filter(({ def }) => def?.is("TypeConstraint"))
      .slice(0, Number(match[group + 1]) + 1);
    if (fields.some(({ def }) => def && isVariable(def))) return "";
    return (
      fields.at(-1)?.name || (match[group] === "Result" && fields.length === 1 ? "#result" : "")
    );
  });
  return names.every(Boolean) ? names : undefined;
}

const list = (names: string[]): string => `[${names.map(quoted).join(", ")}]`;

export function importRelation(trait: Def, op: Def, constraints: Constraints): string {
  const summary = trait.string("summary");
  const names = trait.strings("values");
  const className = trait.classes.find((name) => Object.hasOwn(SAME, name)) ?? "";
  const [relation, words] = SAME[className] ?? [];
  if (relation) {
    const isUsual = summary === `all of {${names.join(", ")}} have same ${words}`;
    if (isUsual) return `${className}<${list(names)}>`;
    return `Relation<${quoted(relation)}, ${list(names)}, ${quoted(summary)}>`;
  }
  if (trait.is("TypesMatchWith")) {
    const parts = [summary, trait.string("lhs"), trait.string("rhs"), transform(trait)];
    return `TypesMatchWith<${parts.map(quoted).join(", ")}>`;
  }
  if (trait.is("ShapedTypeMatchesElementCountAndTypes")) {
    const parts = [summary, trait.string("shaped"), trait.string("elements"), "each_element"];
    return `TypesMatchWith<${parts.map(quoted).join(", ")}>`;
  }
  const pair = sameElementFields(trait, op);
  if (pair) return `Relation<"element", ${list(pair)}, ${quoted(summary)}>`;
  const predicate = restate(trait.def("predicate"), "", constraints);
  const isRestated = predicate.includes('Of<"$') && !predicate.includes('Native<"">');
  return isRestated
    ? `PredOpTrait<${quoted(summary)}, ${predicate}>`
    : `NativePredOpTrait<${quoted(summary)}>`;
}
