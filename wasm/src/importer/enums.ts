// Enums: their keywords and numbers, and the names that their errors give.

import { type Output, quoted, record } from "./output.js";
import type { Def } from "./records.js";

/** The C++ type of an EnumInfo, as MLIR's errors spell it. */
export const enumType = (def: Def): string =>
  `${def.string("cppNamespace")}::${def.string("className")}`;

/** `a b=4 c`, where a number is left out if it follows from the case before. */
function cases(def: Def): string {
  const all = def
    .defs("enumerants")
    .map((each) => ({ keyword: each.string("str"), value: each.number("value") }));
  if (all.some(({ keyword }) => !/^[^\s="\\]+$/.test(keyword))) {
    return `[${all.map(({ keyword, value }) => `EnumCase<${quoted(keyword)}, ${value}>`).join(", ")}]`;
  }
  const hasBits = def.is("BitEnumBase");
  let next = hasBits ? 1 : 0;
  const words = all.map(({ keyword, value }, index) => {
    const isImplied = value === next && !(index === 0 && keyword === "none" && hasBits);
    next = hasBits && value !== 0 ? value * 2 : value + 1;
    return isImplied ? keyword : `${keyword}=${BigInt(value)}`;
  });
  return quoted(words.join(" "));
}

/**
 * Declares an EnumInfo, and returns the name of the def. As a constraint, that is the enum stored
 * as an integer attribute.
 */
export function importEnum(out: Output, def: Def): string {
  const type = `I<${def.number("bitwidth") || 32}>`;
  const summary = quoted(def.string("summary"));
  const base = `KeywordEnumAttr<${type}, ${cases(def)}, ${summary}, ${quoted(enumType(def))}>`;
  const fields = {
    separator: def.is("BitEnumBase") ? quoted(def.string("separator")) : undefined,
    printBitEnumPrimaryGroups: def.flag("printBitEnumPrimaryGroups") ? "1" : undefined,
    isPlain: def.is("EnumAttrInfo") ? undefined : "1",
  };
  return out.define(`${def.string("className")}_Cases`, record(base, fields));
}
