// Turns the C++ that builds a type or a default value into MLIR's own spelling of it.

import type { Classes } from "./classes.js";
import { nameOf, plain, split, withoutCasts } from "./cpp.js";
import { type Def, dialectOf, fullName } from "./records.js";

function floatSpelling(className: string): string | undefined {
  const format = /^(B?)Float(\d\w*|TF32)Type$/.exec(className);
  if (!format) return undefined;
  return format[2] === "TF32" ? "tf32" : `${format[1] ? "b" : ""}f${format[2]}`;
}

/** A class without a record is left for the engine, whose hook of that name knows its type. */
function classSpelling(className: string, parameters: string, classes: Classes): string {
  const value = classes.value(className);
  if (!value) return floatSpelling(className) ?? (parameters ? "" : `?${nameOf(className)}`);
  const inner = /^\d*$/.test(parameters) ? parameters : spellType(parameters, classes);
  if (parameters && !inner) return "";
  // A dialect's own types lose its prefix among the parameters.
  const stripped = inner.replace(`!${dialectOf(value)?.string("name")}.`, "");
  return `!${fullName(value)}${inner ? `<${stripped}>` : ""}`;
}

/** Empty if the call is not recognised. */
export function spellType(builderCall: string, classes: Classes): string {
  const code = plain(builderCall).replace(/;$/, "");
  const match = (pattern: RegExp): string[] | undefined => pattern.exec(code)?.slice(1);
  const [simple] = match(/^\$_builder\.get(Index|None|[IF]\d+|BF16)Type\(\)$/) ?? [];
  if (simple) return simple.toLowerCase();
  const [width, isSigned] = match(/^\$_builder\.getIntegerType\((\d+)(?:,(\w+))?\)$/) ?? [];
  if (width) return `${{ true: "s", false: "u" }[isSigned ?? ""] ?? ""}i${width}`;
  const [shape, element = ""] = match(/^VectorType::get\(\{([\d,]+)\},(.*)\)$/) ?? [];
  if (shape) {
    const inner = spellType(element, classes);
    return inner && `vector<${shape.replaceAll(",", "x")}x${inner}>`;
  }
  const [members] = match(/^LLVM::LLVMStructType::getLiteral\([^,]*,\{(.*)\}\)$/) ?? [];
  if (members) {
    const inner = split(members, ",").map((member) => spellType(member, classes));
    return inner.every(Boolean) ? `!llvm.struct<(${inner.join(", ")})>` : "";
  }
  const [className, parameters = ""] =
    match(/^\$_builder\.getType<([\w:]+)>\((.*)\)$/) ??
    match(/^([\w:]+)::get\((?:\$_builder\.getContext\(\),?)?(.*)\)$/) ??
    [];
  if (className === "NoneType") return "none";
  const isComplete = !className?.endsWith("RangeType") || parameters;
  return className && isComplete ? classSpelling(className, parameters, classes) : "";
}

/** `symbol` is a case's name in C++. Without one, it is the case of zero. */
function enumSpelling(
  attr: Def,
  symbol: string | undefined,
  type: string,
  classes: Classes,
): string | undefined {
  const info = attr.def("enum") ?? classes.enumHeldBy(attr) ?? attr;
  const found = info
    .defs("enumerants")
    .find((each) => (symbol ? each.string("symbol") === symbol : each.number("value") === 0));
  if (!found) return undefined;
  if (!attr.is("AttrDef")) return `${found.number("value")} : ${type}`;
  const [dialect, mnemonic, keyword] = [
    dialectOf(attr)?.string("name"),
    attr.string("mnemonic"),
    found.string("str"),
  ];
  const isBracketed = attr.string("assemblyFormat").trimStart().startsWith("`<`");
  return isBracketed
    ? `#${dialect}.${mnemonic}<${keyword}>`
    : `#${dialect}<${mnemonic} ${keyword}>`;
}

/** `attr` is the constraint without its default. Undefined if the value is not recognised. */
export function spellDefault(attr: Def, value: string, classes: Classes): string | undefined {
  const code = withoutCasts(plain(value));
  const storage = nameOf(attr.string("storageType"));
  const type = attr.is("EnumInfo")
    ? `i${attr.number("bitwidth")}`
    : spellType(attr.def("valueType")?.string("builderCall") ?? "", classes);
  const [, arrayOf] = /^Dense(\w+)ArrayAttr$/.exec(storage) ?? [];
  const [, list] = /^\{([-\d,]*)\}$/.exec(code) ?? [];
  if (storage === "BoolAttr" && /^(true|false)$/.test(code)) return code;
  if (storage === "StringAttr" && /^"[^"\\]*"$/.test(code)) return code;
  const [, opClass] = /^([\w:]+)::getOperationName\(\)$/.exec(code) ?? [];
  const opName = opClass && classes.opName(opClass, attr);
  if (storage === "StringAttr" && opName) return `"${opName}"`;
  if (storage === "IntegerAttr" && type && /^-?(\d+|0x[\da-f]+)$/i.test(code)) {
    return `${Number(code)} : ${type}`;
  }
  if (storage === "FloatAttr" && type && /^-?\d+\.\d*$/.test(code)) return `${code} : ${type}`;
  if (list === "" && storage === "IntegerAttr" && type) return `0 : ${type}`;
  if (list === "" && storage === "ArrayAttr") return "[]";
  if (list === "" && storage === "DictionaryAttr") return "{}";
  if (list !== undefined && arrayOf) {
    const element = arrayOf === "Bool" ? "i1" : arrayOf.toLowerCase();
    return `array<${element}${list && `: ${list.replaceAll(",", ", ")}`}>`;
  }
  if (list && storage === "DenseIntElementsAttr") {
    return `dense<[${list.replaceAll(",", ", ")}]> : tensor<${list.split(",").length}xi64>`;
  }
  const [, built = ""] =
    /^([\w:]+)::get\(\$_builder\.getContext\(\)\)$/.exec(plain(attr.string("constBuilderCall"))) ??
    [];
  const bare = built && classes.value(built);
  if (bare) return `#${fullName(bare)}`;
  const [, constant] = /::(\w+)$/.exec(code) ?? [];
  const named = attr.def("enum") || attr.is("EnumInfo") ? attr : classes.value(storage);
  return named && (constant || list === "")
    ? enumSpelling(named, constant, type, classes)
    : undefined;
}
