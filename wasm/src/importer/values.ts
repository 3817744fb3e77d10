// A dialect's types and attributes.

import type { Constraints } from "./constraints.js";
import { enumType, importEnum } from "./enums.js";
import { type Output, quoted, record } from "./output.js";
import { allOf, type Def, dialectOf, fullName, type RecordFile } from "./records.js";

/** What a parameter holds, without a list or `std::optional` around it. */
const itemType = (type: string): string =>
  /^[\w:]*(?:ArrayRef|SmallVector|vector|optional)<(.*)>$/.exec(type)?.[1]?.trim() ?? type;

const className = (def: Def): string =>
  def.is("EnumInfo")
    ? enumType(def)
    : `${def.string("cppNamespace")}::${def.string("cppClassName") || def.string("cppInterfaceName")}`;

/** The records that a parameter's C++ type may name, by their full C++ names. */
export function cppClasses(files: RecordFile[]): Def[] {
  return ["EnumInfo", "AttrOrTypeDef", "AttrInterface", "TypeInterface"]
    .flatMap((kind) => allOf(files, kind, className))
    .filter((def) => dialectOf(def)?.string("name") !== "builtin");
}

/** The type or attribute being imported. */
interface Owner {
  def: Def;
  classes: Def[];
  constraints: Constraints;
}

/** The record of the C++ class `type`, as it is written in the namespace of `owner`. */
function findClass(owner: Owner, type: string): Def | undefined {
  const suffix = `::${type.replace(/^::/, "")}`;
  const found = owner.classes.filter((def) => `::${className(def)}`.endsWith(suffix));
  const within = (namespace: string) =>
    found.find((def) => `::${className(def)}`.includes(`::${namespace.replace(/^::/, "")}::`));
  const own = within(dialectOf(owner.def)?.string("cppNamespace") ?? "");
  return own ?? (type.includes("::") ? found[0] : found.find((def) => !def.is("EnumInfo")));
}

/** A C++ type, with what the engine cannot tell from its name. */
function plainParameter(out: Output, owner: Owner, type: string): string {
  const item = itemType(type);
  // MLIR's own classes of these names are known to the engine, and a dialect may have namesakes.
  const found = /^(::)?(mlir::)?(Type|Attribute)$/.test(item) ? undefined : findClass(owner, item);
  if (!found) return quoted(type);
  let meaning = found.is("TypeInterface") ? "AnyType" : "AnyAttr";
  if (found.is("EnumInfo")) meaning = importEnum(out, found);
  if (found.is("AttrOrTypeDef")) meaning = quoted(sigil(found) + fullName(found));
  return `ParameterOf<${quoted(type)}, ${meaning}>`;
}

/** The builders of attributes that defaults use, each with how MLIR prints what it builds. */
const BUILDERS: [RegExp, (argument: string) => string][] = [
  [/BoolAttr::get\(\$_ctxt, (true|false)\)$/, (value) => value],
  [/IntegerAttr::get\([\w:]*IntegerType::get\(\$_ctxt, 64\), (\d+)\)$/, (n) => `${n} : i64`],
  [/getI32ArrayAttr\(\{([\d, ]+)\}\)$/, (list) => `[${list.replace(/\d+/g, "$& : i32")}]`],
];

/** A default value as MLIR prints it, or "?" if only C++ can tell. */
function defaultValue(owner: Owner, type: string, code: string): string {
  if (/^(-?\d+|true|false|".*")$/.test(code)) return code;
  for (const [pattern, print] of BUILDERS) {
    const argument = pattern.exec(code)?.[1];
    if (argument) return print(argument);
  }
  const found = findClass(owner, type);
  const symbol = /::(\w+)\)?$/.exec(code)?.[1];
  const each = (found?.def("enum") ?? found)
    ?.defs("enumerants")
    .find((one) => one.string("symbol") === symbol);
  if (!found || !each) return "?";
  if (found.is("EnumInfo")) return String(each.number("value"));
  const [name, keyword] = [fullName(found), each.string("str")];
  const isBare = found.string("assemblyFormat") === "$value";
  return isBare ? `#${name.replace(".", "<")} ${keyword}>` : `#${name}<${keyword}>`;
}

function withDefault(owner: Owner, def: Def, inner: string): string {
  const code = def.string("defaultValue").trim();
  if (!code) return inner;
  const isEmpty =
    def.is("OptionalParameter") || /^(0|false|""|nullptr|[\w:]*(\(\)|\{\}|nullopt))$/.test(code);
  if (isEmpty) return `OptionalParameter<${inner}>`;
  const value = defaultValue(owner, def.string("cppType"), code);
  return `DefaultValuedParameter<${inner}, ${quoted(value)}>`;
}

/** EnumParameter keeps only the C++ name of its enum. */
function enumParameter(out: Output, owner: Owner, def: Def): string {
  const info = owner.def.def("enum") ?? findClass(owner, def.string("cppType"));
  return info ? `EnumParameter<${importEnum(out, info)}>` : quoted(def.string("cppType"));
}

function parameter(out: Output, owner: Owner, def: Def | string | undefined): string {
  if (typeof def !== "object") return plainParameter(out, owner, def ?? "");
  const type = def.string("cppType") || def.string("storageType");
  if (def.is("AttributeSelfTypeParameter")) {
    return `AttributeSelfTypeParameter<"", ${plainParameter(out, owner, type)}>`;
  }
  let inner: string;
  if (def.is("EnumParameter")) {
    inner = enumParameter(out, owner, def);
  } else if (def.is("AttrOrTypeDef") && dialectOf(def)?.string("name") !== "builtin") {
    inner = `ParameterOf<${quoted(type)}, ${quoted(sigil(def) + fullName(def))}>`;
  } else if (def.string("parser")) {
    const hook = def.isAnonymous ? (def.classes.at(-1) ?? "") : def.name;
    inner = `ParameterOf<${quoted(type)}, Native<${quoted(hook)}>>`;
  } else {
    inner = plainParameter(out, owner, type);
  }
  if (def.is("Constraint") && !def.is("AttrOrTypeDef")) {
    inner = `CheckedParameter<${inner}, ${owner.constraints.constraint(def)}>`;
  }
  return withDefault(owner, def, inner);
}

function interfaces(traits: Def[]): string[] {
  return traits.flatMap((trait) => [
    ...interfaces([...trait.defs("traits"), ...trait.defs("baseInterfaces")]),
    trait.string("cppInterfaceName") || trait.string("trait"),
  ]);
}

const sigil = (def: Def): string => (def.is("TypeDef") ? "!" : "#");

/**
 * Declares one TypeDef or AttrDef. Ops never name the def: their constraints carry only the value's
 * full name, as `dialectName`, and the engine finds the definition by that.
 */
export function importValue(out: Output, def: Def, classes: Def[], constraints: Constraints): void {
  const dialect = dialectOf(def);
  if (!dialect) return;
  const mnemonic = quoted(def.string("mnemonic"));
  const parameters = def
    .dag("parameters")
    .map(({ value, name }) => `${parameter(out, { def, classes, constraints }, value)}:$${name}`);
  const format = def
    .string("assemblyFormat")
    .replace(/`[^`]*`|\s+/g, (part) => (part.startsWith("`") ? part : " "))
    .trim();
  const traits = def.defs("traits");
  const names = [...new Set(interfaces(traits))].filter(Boolean).join(" ");
  const isCustom = def.flag("hasCustomAssemblyFormat");
  const hasVerifier = def.flag("genVerifyDecl") || traits.some((each) => each.is("PredTrait"));
  const name = sigil(def) + fullName(def);
  if (isCustom || format.includes("custom<")) out.gap("type or attribute parser", name);
  if (hasVerifier) out.gap("type or attribute verifier", name);

  const owner = out.dialect(dialect);
  const info = def.is("EnumAttr") ? def.def("enum") : undefined;
  const list = parameters.length > 0 ? `, (ins ${parameters.join(", ")})` : "";
  const base = info
    ? `EnumAttr<${owner}, ${importEnum(out, info)}, ${mnemonic}>`
    : `${def.is("TypeDef") ? "Type" : "Attr"}Named<${owner}, ${mnemonic}${list}>`;
  const fields = {
    assemblyFormat: format && !(info && format === "$value") ? quoted(format) : undefined,
    hasCustomAssemblyFormat: isCustom ? "1" : undefined,
    genVerifyDecl: hasVerifier ? "1" : undefined,
    genMnemonicAlias: def.flag("genMnemonicAlias") ? "1" : undefined,
    interfaces: names ? quoted(names) : undefined,
  };
  out.define(def.name, record(base, fields));
}
