// The constraints on an op's operands, results, attributes, regions and successors.

import type { Classes } from "./classes.js";
import { nameOf } from "./cpp.js";
import { importEnum } from "./enums.js";
import { type Output, quoted, record } from "./output.js";
import { restate, type Vocabulary } from "./predicates.js";
import { type Def, fullName, isVariable } from "./records.js";
import { spellDefault, spellType } from "./spellings.js";

/** The prelude has these just as MLIR does. */
const IN_PRELUDE = new Set(
  `AnyType Index NoneType I1 I8 I16 I32 I64 F16 F32 F64 BF16 FunctionType AnyInteger AnyFloat
  AnySignlessInteger AnySignedInteger AnyUnsignedInteger AnySignlessIntegerOrIndex AnyTensor
  AnyRankedTensor AnyMemRef AnyAttr UnitAttr BoolAttr IndexAttr I32Attr I64Attr F32Attr F64Attr
  StrAttr SymbolNameAttr SymbolRefAttr FlatSymbolRefAttr TypeAttr ArrayAttr I64ArrayAttr
  DictArrayAttr DictionaryAttr DenseBoolArrayAttr DenseI8ArrayAttr DenseI16ArrayAttr
  DenseI32ArrayAttr DenseI64ArrayAttr AnyRegion AnySuccessor`.split(/\s+/),
);
const OPTIONAL_CLASSES = ["OptionalAttr", "DefaultValuedAttr", "DefaultValuedOptionalAttr"];

export const isOptionalInteger = (property: Def): boolean =>
  property.is("OptionalProp") && property.string("storageType") === "std::optional<int64_t>";

export class Constraints implements Vocabulary {
  readonly classes: Classes;
  #out: Output;
  #written = new Map<Def, string>();

  constructor(out: Output, classes: Classes) {
    this.#out = out;
    this.classes = classes;
  }

  /** What stands for `def` in an op's list of fields. */
  constraint(def: Def): string {
    const text = this.#written.get(def) ?? this.#write(def);
    this.#written.set(def, text);
    return text;
  }

  #write(def: Def): string {
    if (IN_PRELUDE.has(def.name)) return def.name;
    // A dialect's own name for one of the prelude's dense arrays.
    const array = def.classes.at(-1) === "DenseArrayAttrBase" && nameOf(def.string("storageType"));
    if (array && IN_PRELUDE.has(array)) return array;
    const wrapped = def.is("OpVariable") ? def.def("constraint") : undefined;
    if (wrapped) return this.constraint(wrapped);
    if (def.is("Property")) return this.#property(def);
    if (def.is("TypeConstraint")) return this.#type(def);
    if (def.is("Attr")) return this.#attribute(def);
    const kind = def.is("Region") ? "Region" : "Successor";
    const [, blocks] = /^region with (\d+) blocks$/.exec(def.string("summary")) ?? [];
    const single = blocks ? `SizedRegion<${blocks}>` : this.#region(def, kind);
    return def.is(`Variadic${kind}`) ? `Variadic${kind}<${single}>` : single;
  }

  #region(def: Def, kind: string): string {
    const head = this.#head(def);
    if (head.startsWith("TruePred")) return `Any${kind}`;
    return this.#out.defineFor(def, record(`${kind}<${head}>`));
  }

  /** The predicate and the summary, which diagnostics quote. */
  #head(def: Def): string {
    const owner = def.isAnonymous ? (def.classes.at(-1) ?? "") : def.name;
    const predicate = restate(def.def("predicate"), owner, this);
    // Without a summary, MLIR's messages have none either.
    return `${predicate}, ${quoted(def.string("summary"))}`;
  }

  /** The class that the parser wants, and the name of a dialect's value if that is what it is. */
  #storage(className: string): Record<string, string | undefined> {
    const value = this.classes.value(className);
    if (value) return { dialectName: quoted(fullName(value)) };
    const name = nameOf(className);
    return { storedAs: ["", "Type", "Attribute"].includes(name) ? undefined : quoted(name) };
  }

  #type(def: Def): string {
    const base = isVariable(def) ? def.def("baseType") : undefined;
    if (base && def.is("VariadicOfVariadic")) {
      return `VariadicOfVariadic<${this.constraint(base)}, ${quoted(def.string("segmentAttrName"))}>`;
    }
    if (base) return `${def.is("Variadic") ? "Variadic" : "Optional"}<${this.constraint(base)}>`;
    const built = spellType(def.string("builderCall"), this.classes);
    const fields = {
      ...this.#storage(def.string("cppType")),
      builderCall: built ? quoted(built) : undefined,
    };
    return this.#define(def, record(`Type<${this.#head(def)}>`, fields));
  }

  /** The def of a TypeDef or an AttrDef has its own name already. */
  #define(def: Def, body: string): string {
    if (!def.is("AttrOrTypeDef") || def.isAnonymous) return this.#out.defineFor(def, body);
    return this.#out.define(`${def.name}_Ref`, body);
  }

  #optional(def: Def, base: Def): string {
    // The default of what it wraps does not count.
    const inner = this.constraint(base).replace(/^DefaultValuedAttr<(.*), ".*">$/, "$1");
    let plain = base;
    for (let next = plain.def("baseAttr"); next; next = next.def("baseAttr")) plain = next;
    const value = spellDefault(plain, def.string("defaultValue"), this.classes);
    if (value === undefined) return inner === "UnitAttr" ? inner : `OptionalAttr<${inner}>`;
    const kind = def.flag("isOptional") ? "DefaultValuedOptionalAttr" : "DefaultValuedAttr";
    return `${kind}<${inner}, ${quoted(value)}>`;
  }

  #attribute(def: Def): string {
    const base = def.def("baseAttr");
    if (base && OPTIONAL_CLASSES.some((name) => def.is(name))) return this.#optional(def, base);
    if (def.is("EnumAttrInfo")) return importEnum(this.#out, def);
    const implied = spellType(def.def("valueType")?.string("builderCall") ?? "", this.classes);
    const fields = base
      ? { baseAttr: this.constraint(base) }
      : {
          ...this.#storage(def.string("storageType")),
          valueType: implied ? `BuildableType<${quoted(implied)}>` : undefined,
        };
    const name = this.#define(def, record(`Attr<${this.#head(def)}>`, fields));
    const value = spellDefault(def, def.string("defaultValue"), this.classes);
    if (value && def.string("defaultValue") && !def.flag("isOptional"))
      return `DefaultValuedAttr<${name}, ${quoted(value)}>`;
    return def.flag("isOptional") || def.string("defaultValue") ? `OptionalAttr<${name}>` : name;
  }

  /** A property is kept as the attribute that stands for it in the generic form. */
  #property(def: Def): string {
    if (def.is("_cls_UnitProp")) return "UnitProp";
    if (isOptionalInteger(def)) return "OptionalIntegerProp";
    const own = def.def("baseProperty") ?? def;
    const stored = own.def("enum");
    if (!stored) return "OptionalAttr<UnknownProp>";
    const form = own.def("attrForm")?.string("storageType");
    const inner = `EnumProp<${importEnum(this.#out, stored)}${form ? `, ${quoted(form)}` : ""}>`;
    const value = spellDefault(stored, def.string("defaultValue"), this.classes);
    return value === undefined ? inner : `DefaultValuedAttr<${inner}, ${quoted(value)}>`;
  }
}
