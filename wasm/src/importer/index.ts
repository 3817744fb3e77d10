// Turns the records of `llvm-tblgen --dump-json` into definitions that the engine reads. It carries
// facts only: names, constraints, traits, grammar and the text of diagnostics.

import { Classes } from "./classes.js";
import { Constraints } from "./constraints.js";
import { importOps } from "./ops.js";
import { Output } from "./output.js";
import { allOf, type Def, dialectOf, fullName, NotRecords, type RecordFile } from "./records.js";
import { cppClasses, importValue } from "./values.js";

export { NotRecords, RecordFile } from "./records.js";

export interface Imported {
  text: string;
  /** How many it defines. */
  ops: number;
  values: number;
  /** By kind: the types and attributes that need C++. The engine tells this of ops. */
  gaps: Map<string, Set<string>>;
}

export class Importer {
  #values: Def[];
  #valueClasses: Def[];
  #ops: Def[];
  #classes: Classes;
  #isMlirs: boolean;

  /** With `isMlirs`, the records are MLIR's own, whose ops are known to meet some checks. */
  constructor(files: RecordFile[], { isMlirs = false } = {}) {
    this.#isMlirs = isMlirs;
    this.#ops = allOf(files, "Op", fullName);
    this.#valueClasses = cppClasses(files);
    this.#classes = new Classes(files, this.#ops);
    this.#values = ["TypeDef", "AttrDef"]
      .flatMap((kind) => allOf(files, kind, fullName))
      .filter((def) => def.string("mnemonic") && dialectName(def) !== "builtin");
  }

  dialects(): string[] {
    return [...new Set([...this.#ops, ...this.#values].map(dialectName))].sort();
  }

  /** One self-contained text, with the ops, types and attributes that are wanted. */
  import(isWanted: (dialect: string, op: string | undefined) => boolean): Imported {
    const out = new Output();
    const constraints = new Constraints(out, this.#classes);
    const values = this.#values.filter((def) => isWanted(dialectName(def), undefined));
    const ops = this.#ops.filter((op) => isWanted(dialectName(op), fullName(op)));
    try {
      for (const def of values) importValue(out, def, this.#valueClasses, constraints);
      importOps(out, constraints, ops, this.#isMlirs);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw new NotRecords("a record refers to itself, or a predicate is too deep or too large");
    }
    return { text: out.text(), ops: ops.length, values: values.length, gaps: out.gaps };
  }
}

const dialectName = (def: Def): string => dialectOf(def)?.string("name") ?? "";
