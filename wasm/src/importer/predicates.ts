// Restates predicates in the vocabulary of the prelude. One that is not recognised becomes
// `Native<"name">`, which goes unchecked unless the engine has a hook of that name.

import type { Classes } from "./classes.js";
import { accessed, nameOf, plain, split, withoutCasts, withoutParentheses } from "./cpp.js";
import { quoted } from "./output.js";
import { type Def, fullName } from "./records.js";

const TRUE = "TruePred";

export interface Vocabulary {
  classes: Classes;
  /** The name of that constraint's def, which it declares. */
  constraint(def: Def): string;
}

function combined(operator: "And" | "Or", parts: string[]): string {
  if (operator === "Or" && parts.includes(TRUE)) return TRUE;
  const own = new RegExp(`^${operator}<\\[(.*)\\]>$`);
  const neutral = operator === "And" ? TRUE : "Or<[]>";
  const kept = [...new Set(parts.filter((part) => part !== neutral))];
  if (kept.length === 0 && operator === "And") return TRUE;
  if (kept.length === 1) return kept.join();
  return `${operator}<[${kept.map((part) => part.replace(own, "$1")).join(", ")}]>`;
}

const of = (part: string, test: string): string =>
  test === TRUE ? TRUE : `Of<${quoted(part)}, ${test}>`;
const not = (test: string): string => `Neg<${test}>`;
const numbers = (list: string): string[] => list.split(",").filter(Boolean);

function compared(number: string, operator: string, value: string): string {
  const [name, n] = [quoted(number), Number(value)];
  if (operator === "==") return `Has<${name}, ${n}>`;
  if (operator === "!=") return not(`Has<${name}, ${n}>`);
  const least = `HasAtLeast<${name}, ${operator === ">" || operator === "<=" ? n + 1 : n}>`;
  return operator.startsWith(">") ? least : not(least);
}

const oneOf = (number: string, list: string): string =>
  combined(
    "Or",
    numbers(list).map((value) => compared(number, "==", value)),
  );

const hasShape = (sizes: string[]): string =>
  combined("And", [
    compared("rank", "==", String(sizes.length)),
    ...sizes.map((size, i) => `Nth<${i}, ${compared("value", "==", size)}>`),
  ]);

/** What the engine calls the number that a method returns. Any other is a parameter's name. */
const NUMBERS = new Map(
  Object.entries({
    getRank: "rank",
    getNumElements: "elements",
    getInt: "value",
    size: "count",
    getWidth: "width",
    getIntOrFloatBitWidth: "width",
  }),
);
const INTEGERS: Record<string, [sized: string, any: string]> = {
  "": ["AnyI", "AnyInteger"],
  Signless: ["I", "AnySignlessInteger"],
  Signed: ["SI", "AnySignedInteger"],
  Unsigned: ["UI", "AnyUnsignedInteger"],
};
const COMPARISON = "(==|!=|<=|>=|<|>)(-?\\d+)";
const LIST = "(?:ArrayRef<\\w+>\\()?\\{([-\\d,]*)\\}\\)?";

type Rule = [pattern: string, restate: (...groups: string[]) => string];

/** `@` stands for the subject, or for a part of it. */
const RULES: Rule[] = [
  ["@\\.isIndex\\(\\)", () => "Index.predicate"],
  ["@\\.is(B?F16|F32|F64)\\(\\)", (name) => `${name}.predicate`],
  ["@\\.isSignlessIntOrIndex\\(\\)", () => "AnySignlessIntegerOrIndex.predicate"],
  [
    "@\\.is(|Signless|Signed|Unsigned)Integer\\((\\d*)\\)",
    (sign, width) =>
      `${width ? `${INTEGERS[sign]?.[0]}<${width}>` : INTEGERS[sign]?.[1]}.predicate`,
  ],
  ["@\\.hasRank\\(\\)", () => "HasRankPred"],
  ["@\\.hasStaticShape\\(\\)", () => "HasStaticShapePred"],
  ["@\\.isScalable\\(\\)", () => 'Has<"scalable", 1>'],
  ["@\\.allDimsScalable\\(\\)", () => 'Has<"fixed", 0>'],
  ["@\\.getScalableDims\\(\\)\\.back\\(\\)", () => 'Has<"last_scalable", 1>'],
  [
    "is_contained\\(@\\.getScalableDims\\(\\)\\.drop_back\\(\\),true\\)",
    () => 'HasAtLeast<"leading_scalable", 1>',
  ],
  ["@\\.getValue\\(\\)\\.isNegative\\(\\)", () => compared("value", "<", "0")],
  ["@\\.getValue\\(\\)\\.isStrictlyPositive\\(\\)", () => compared("value", ">", "0")],
  ["@\\.getValue\\(\\)\\.isPowerOf2\\(\\)", () => 'Has<"bits", 1>'],
  [`@\\.getShape\\(\\)==${LIST}`, (sizes) => hasShape(numbers(sizes))],
  [`@\\.getShape\\(\\)\\.size\\(\\)${COMPARISON}`, (operator, n) => compared("rank", operator, n)],
  [
    `@\\.getStorageTypeIntegralWidth\\(\\)${COMPARISON}`,
    (operator, n) => of("storageType", compared("width", operator, n)),
  ],
  [
    `@\\.(\\w+)\\(\\)${COMPARISON}`,
    (method, operator, n) => compared(NUMBERS.get(method) ?? accessed(method), operator, n),
  ],
  [`is_contained\\(${LIST},@\\.getInt\\(\\)\\)`, (list) => oneOf("value", list)],
  [
    `all_of\\(@\\.(?:getShape|asArrayRef)\\(\\),\\[&?\\]\\(auto v\\)\\{return v${COMPARISON};\\}\\)`,
    (operator, n) => of("numbers", compared("value", operator, n)),
  ],
  [
    `is_contained\\(${LIST},@\\.getDimSize\\(\\$_self\\.getRank\\(\\)\\+(-\\d+)\\)\\)`,
    (list, index) => `Nth<${index}, ${oneOf("value", list)}>`,
  ],
  ['@\\.getValue\\(\\)=="([^"]*)"', (text) => `NameIs<${quoted(text)}>`],
  [
    '@\\.(get\\w+)\\(\\)=="([^"]*)"',
    (method, text) => of(accessed(method), `NameIs<${quoted(text)}>`),
  ],
  ["hasNItems\\(@,(\\d+)\\)", (n) => compared("count", "==", n)],
  ["hasNItemsOrMore\\(@,(\\d+)\\)", (n) => compared("count", ">=", n)],
  ["hasNItemsOrLess\\(@,(\\d+)\\)", (n) => compared("count", "<=", n)],
  ["\\[\\].*adjacent_find.*\\(@\\.asArrayRef\\(\\)\\)", () => 'Native<"has_no_run">'],
  ["([\\w:]+)\\(@(?:\\.asArrayRef\\(\\))?\\)", (name) => `Native<${quoted(nameOf(name))}>`],
  ["@\\.(is\\w+)\\(\\)", (name) => `Native<${quoted(name)}>`],
];
const CLASS_TEST = [
  "isa<([\\w:,]+)>\\(@\\)",
  "@\\.(?:isa|hasTrait|hasPromiseOrImplementsInterface)<([\\w:,]+)>\\(\\)",
];
const SUBJECT = "\\$_self(?<steps>(?:\\.get\\w+\\(\\))*?)";

const compiled = (pattern: string): RegExp =>
  new RegExp(`^${pattern.replace("@", () => SUBJECT)}$`, "d");

/** The part that a method such as `getElementType` reads. An attribute's value is its type. */
function partOf(method: string): string {
  const part = accessed(method);
  if (part === "elementType") return "element";
  return part === "value" ? "type" : part;
}

function within(steps: string, test: string): string {
  const methods = [...steps.matchAll(/get\w+/g)].map(([method]) => method);
  return methods.reduceRight((inner, method) => of(partOf(method), inner), test);
}

function classTest(className: string, vocabulary: Vocabulary): string {
  const name = nameOf(className);
  if (name === "Type" || name === "Attribute") return TRUE;
  const value = vocabulary.classes.value(className);
  if (value) return `NameIs<${quoted(fullName(value))}>`;
  const enumeration = vocabulary.classes.integerEnum(className);
  if (enumeration) return `${vocabulary.constraint(enumeration)}.predicate`;
  const isInterface = name.includes(".") && vocabulary.classes.isValueInterface(className);
  return `${isInterface ? "Implements" : "Is"}<${quoted(name)}>`;
}

function recognised(code: string, vocabulary: Vocabulary): string | undefined {
  const isOfClass = (list: string): string =>
    combined(
      "Or",
      list.split(",").map((name) => classTest(name, vocabulary)),
    );
  for (const [pattern, restate] of [...CLASS_TEST.map((p): Rule => [p, isOfClass]), ...RULES]) {
    const match = compiled(pattern).exec(code);
    if (!match) continue;
    // The subject's own group stands among the rule's, where `@` does.
    const stepsAt = match.indices?.indexOf(match.indices.groups?.steps as [number, number]);
    const groups = match.filter((_, i) => i > 0 && i !== stepsAt);
    return within(match.groups?.steps ?? "", restate(...groups));
  }
  return undefined;
}

function restateCode(written: string, owner: string, vocabulary: Vocabulary): string {
  const code = withoutParentheses(written);
  for (const [separator, operator] of [
    ["||", "Or"],
    ["&&", "And"],
  ] as const) {
    const parts = split(code, separator);
    if (parts.length === 1) continue;
    return combined(
      operator,
      parts.map((part) => restateCode(part, owner, vocabulary)),
    );
  }
  if (code === "true") return TRUE;
  // An attribute that is tested is never null.
  if (code === "!$_self") return "Or<[]>";
  const isNegated = code.startsWith("!") && split(code, "==").length === 1;
  if (code.startsWith("!!")) return restateCode(code.slice(2), owner, vocabulary);
  if (isNegated) return not(restateCode(code.slice(1), owner, vocabulary));
  return recognised(code, vocabulary) ?? `Native<${quoted(owner)}>`;
}

function restateSubstitution(def: Def, inner: string, owner: string): string {
  const replacement = withoutCasts(plain(def.string("replacement")));
  // The variable of the loop or lambda around it, which restateConcatenation deals with.
  if (/^\w+$/.test(replacement)) return inner;
  const [, subject, steps = "", index] =
    /^(\$\w+?)((?:\.get\w+\(\))*)(?:\[(\d+)\])?$/.exec(replacement) ?? [];
  if (subject === "$_self") return within(steps, index ? `Nth<${index}, ${inner}>` : inner);
  const isFieldType = subject && !subject.startsWith("$_") && steps.startsWith(".getType()");
  if (!isFieldType) return `Native<${quoted(owner)}>`;
  return `Of<${quoted(subject)}, ${within(steps.slice(".getType()".length), inner)}>`;
}

function restateConcatenation(def: Def, inner: string, owner: string): string {
  const around = withoutCasts(plain(`${def.string("prefix")}@${def.string("suffix")}`));
  if (around.startsWith("all_of($_self,")) return of("items", inner);
  if (around.startsWith("all_of($_self.getTypes(),")) return of("members", inner);
  const steps = /^\[\]\(Type \w+\)\{return@;\}\(\$_self((?:\.get\w+\(\))+)\)$/.exec(around)?.[1];
  return steps ? within(steps, inner) : `Native<${quoted(owner)}>`;
}

/** `owner` names what cannot be restated, unless a named predicate within gives a better name. */
export function restate(def: Def | undefined, owner: string, vocabulary: Vocabulary): string {
  if (!def) return TRUE;
  const name = def.isAnonymous ? owner : def.name;
  if (def.is("CPred"))
    return restateCode(withoutCasts(plain(def.string("predExpr"))), name, vocabulary);
  const parts = def.defs("children").map((child) => restatePart(child, name, vocabulary));
  const [inner = TRUE] = parts;
  if (def.is("And")) return combined("And", parts);
  if (def.is("Or")) return combined("Or", parts);
  if (def.is("Neg")) return not(inner);
  if (def.is("SubstLeaves")) return restateSubstitution(def, inner, name);
  return def.is("Concat") ? restateConcatenation(def, inner, name) : `Native<${quoted(name)}>`;
}

/** A long part that a named constraint has too is written once. */
function restatePart(def: Def, owner: string, vocabulary: Vocabulary): string {
  const SHORT = 50;
  const named = vocabulary.classes.constraintWith(def);
  const text = restate(def, named?.name ?? owner, vocabulary);
  return named && text.length > SHORT ? `${vocabulary.constraint(named)}.predicate` : text;
}
