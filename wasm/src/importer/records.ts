// Typed access to what `llvm-tblgen --dump-json` prints.

type Fields = Record<string, unknown>;

export class NotRecords extends Error {}

/** Records that share parts can make a predicate exponentially large. */
const MOST_LOOKUPS = 2_000_000;

export interface DagArgument {
  /** A record, or a string such as a parameter's C++ type. */
  value: Def | string | undefined;
  name: string;
}

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** One record. A field that is absent, unset or of another type reads as empty. */
export class Def {
  readonly name: string;
  readonly isAnonymous: boolean;
  /** The least derived come first. */
  readonly classes: string[];
  #fields: Fields;
  #file: RecordFile;

  constructor(file: RecordFile, name: string, fields: Fields) {
    this.#file = file;
    this.#fields = fields;
    this.name = name;
    this.isAnonymous = fields["!anonymous"] === true;
    this.classes = this.strings("!superclasses");
  }

  is(className: string): boolean {
    return this.classes.includes(className);
  }

  /** Whether the files that define it also define a record of that name. */
  hasNeighbour(name: string): boolean {
    return this.#file.get(name) !== undefined;
  }

  string(field: string): string {
    const value = this.#fields[field];
    return typeof value === "string" ? value : "";
  }

  number(field: string): number {
    const value = this.#fields[field];
    return typeof value === "number" ? value : 0;
  }

  flag(field: string): boolean {
    return this.number(field) !== 0;
  }

  def(field: string): Def | undefined {
    return this.#resolve(this.#fields[field]);
  }

  defs(field: string): Def[] {
    return this.#list(this.#fields[field]).flatMap((item) => this.#resolve(item) ?? []);
  }

  strings(field: string): string[] {
    return this.#list(this.#fields[field]).filter((item) => typeof item === "string");
  }

  dag(field: string): DagArgument[] {
    const dag = this.#fields[field];
    return this.#list(isObject(dag) ? dag.args : []).map((argument) => {
      const [value, name] = this.#list(argument);
      return {
        value: typeof value === "string" ? value : this.#resolve(value),
        name: typeof name === "string" ? name : "",
      };
    });
  }

  #list(value: unknown): unknown[] {
    return Array.isArray(value) ? value : [];
  }

  #resolve(value: unknown): Def | undefined {
    return isObject(value) && typeof value.def === "string" ? this.#file.get(value.def) : undefined;
  }
}

/** The records of one run of llvm-tblgen. The names of anonymous ones mean nothing outside it. */
export class RecordFile {
  #json: Fields;
  #instances: Fields;
  #defs = new Map<string, Def>();
  #lookups = 0;

  constructor(json: unknown) {
    if (!isObject(json) || !isObject(json["!instanceof"])) {
      throw new NotRecords("this is not the output of `llvm-tblgen --dump-json`");
    }
    this.#json = json;
    this.#instances = json["!instanceof"];
  }

  get(name: string): Def | undefined {
    if (++this.#lookups > MOST_LOOKUPS)
      throw new NotRecords(`they refer to each other over ${MOST_LOOKUPS} times, last to ${name}`);
    const fields = this.#json[name];
    if (!this.#defs.has(name) && isObject(fields))
      this.#defs.set(name, new Def(this, name, fields));
    return this.#defs.get(name);
  }

  instancesOf(className: string): Def[] {
    const names = this.#instances[className];
    return Array.isArray(names) ? names.flatMap((name) => this.get(name) ?? []) : [];
  }
}

/** The records of a class in all files. Of those with one `key`, the first is kept. */
export function allOf(files: RecordFile[], className: string, key: (def: Def) => string): Def[] {
  const found = new Map<string, Def>();
  for (const def of files.flatMap((file) => file.instancesOf(className))) {
    if (!found.has(key(def))) found.set(key(def), def);
  }
  return [...found].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, def]) => def);
}

/** The dialect of an op, a TypeDef or an AttrDef. */
export const dialectOf = (def: Def): Def | undefined => def.def("opDialect") ?? def.def("dialect");

/** `tensor.extract`, or `llvm.ptr` for the type. */
export function fullName(def: Def): string {
  return `${dialectOf(def)?.string("name")}.${def.string("opName") || def.string("mnemonic")}`;
}

/** Whether a constraint stands for any number of values, or for one at most. */
export const isVariable = (def: Def): boolean => def.is("Variadic") || def.is("Optional");
