// What the C++ classes that records mention stand for, as far as other records say.

import { nameOf, plain } from "./cpp.js";
import { type Def, dialectOf, fullName, type RecordFile } from "./records.js";

export class Classes {
  #values = new Map<string, Def>();
  #enums = new Map<string, Def>();
  #enumClasses = new Map<string, Def[]>();
  #interfaces = new Map<string, Def>();
  #valueInterfaces = new Set<string>();
  #ops = new Map<string, Def[]>();
  #constraints = new Map<Def, Def>();

  constructor(files: RecordFile[], ops: Def[]) {
    for (const file of files) this.#index(file);
    for (const op of ops) {
      // mlir-tblgen drops a def's prefix, up to its first underscore.
      const className = op.name.replace(/^[^_]*_(?=.)/, "");
      this.#ops.set(className, [...(this.#ops.get(className) ?? []), op]);
    }
  }

  #index(file: RecordFile): void {
    for (const def of file.instancesOf("AttrOrTypeDef")) {
      const isNamed = def.string("mnemonic") && dialectOf(def)?.string("name") !== "builtin";
      if (isNamed)
        this.#values.set(nameOf(def.string("storageType") || def.string("cppType")), def);
    }
    for (const def of file.instancesOf("EnumAttrInfo")) {
      if (def.flag("genSpecializedAttr")) this.#enums.set(nameOf(def.string("storageType")), def);
    }
    for (const def of file.instancesOf("EnumInfo")) {
      const name = def.string("className");
      this.#enumClasses.set(name, [...(this.#enumClasses.get(name) ?? []), def]);
    }
    for (const def of file.instancesOf("OpInterface")) {
      if (!def.is("DeclareInterfaceMethods")) this.#interfaces.set(interfaceKey(def), def);
    }
    for (const def of [
      ...file.instancesOf("TypeInterface"),
      ...file.instancesOf("AttrInterface"),
    ]) {
      this.#valueInterfaces.add(interfaceKey(def));
    }
    for (const def of file.instancesOf("Constraint")) {
      const predicate = def.def("predicate");
      const isPlain = !def.isAnonymous && !def.def("baseAttr") && !def.def("baseType");
      const isOnValues = def.is("TypeConstraint") || def.is("Attr");
      if (predicate && isPlain && isOnValues && !this.#constraints.has(predicate)) {
        this.#constraints.set(predicate, def);
      }
    }
  }

  /** The TypeDef or AttrDef of that class. */
  value(className: string): Def | undefined {
    return this.#values.get(nameOf(className));
  }

  /** The enum that is stored as an integer of that class. */
  integerEnum(className: string): Def | undefined {
    return this.#enums.get(nameOf(className));
  }

  /** The enum of an AttrDef whose only parameter is one of its own dialect. */
  enumHeldBy(attr: Def): Def | undefined {
    const [only, second] = attr.is("AttrDef") ? attr.dag("parameters") : [];
    if (typeof only?.value !== "string" || second) return undefined;
    const namespace = dialectOf(attr)?.string("cppNamespace") ?? "";
    return this.#enumClasses
      .get(only.value.split("::").at(-1) ?? "")
      ?.find((info) => info.string("cppNamespace").startsWith(namespace));
  }

  isValueInterface(className: string): boolean {
    return this.#valueInterfaces.has(nameOf(className));
  }

  /** An interface's own record. An op that declares its methods has a copy without its verifier. */
  interface(trait: Def): Def {
    return this.#interfaces.get(interfaceKey(trait)) ?? trait;
  }

  /** A named constraint that has just this predicate. */
  constraintWith(predicate: Def): Def | undefined {
    return this.#constraints.get(predicate);
  }

  /** The name of the op of that class, as C++ finds it from `user`'s namespace. */
  opName(className: string, user: Def): string | undefined {
    const parts = plain(className).split("::");
    const candidates = this.#ops.get(parts.pop() ?? "") ?? [];
    const namespace = parts.at(-1) ?? namespaceOf(user);
    const found =
      candidates.find((op) => namespaceOf(op) === namespace) ??
      candidates.find((op) => namespaceOf(op) === "mlir");
    return found && fullName(found);
  }
}

const namespaceOf = (op: Def): string | undefined => op.string("cppNamespace").split("::").at(-1);
const interfaceKey = (def: Def): string =>
  nameOf(`${def.string("cppNamespace")}::${def.string("cppInterfaceName")}`);
