// Random modules full of tables, symbols and references.

import { random } from "../bench/workloads.js";

type TableKind = "module" | "generic-module" | "gpu.module" | "test.symbol_scope";
type LeafKind = (typeof LEAF_KINDS)[number];

interface Node {
  kind: TableKind | LeafKind;
  name: string | null;
  visibility: string;
  signature: Signature;
  parent: Node | null;
  children: Node[];
}

interface Signature {
  inputs: string[];
  results: string[];
}

const NAMES = ["a", "b", "init", "load.v2", "_x$1", "tick", "main", "two words", "caf\\C3\\A9"];
const VISIBILITIES = ["", "public", "private", "private", "nested", "nested"];
const TABLE_KINDS = [
  "module",
  "module",
  "generic-module",
  "gpu.module",
  "test.symbol_scope",
] as const;
const LEAF_KINDS = [
  "func.func",
  "func.func",
  "func.func",
  "declaration",
  "llvm.func",
  "llvm.mlir.global",
  "memref.global",
  "ml_program.global",
  "test.symbol",
  "app.thing",
  "app.user",
] as const;
const SIGNATURES: Signature[] = [
  { inputs: [], results: [] },
  { inputs: ["i32"], results: [] },
  { inputs: ["i32", "i1"], results: ["i32"] },
];

const spell = (name: string): string => (/^[\w$.]+$/.test(name) ? `@${name}` : `@"${name}"`);
const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
const typeOf = ({ inputs, results }: Signature): string => `(${inputs.join(", ")}) -> (${results})`;

export class Dice {
  readonly below: (bound: number) => number;

  constructor(seed: number) {
    // Neighbouring seeds would otherwise start alike.
    this.below = random(Math.imul(seed ^ (seed >>> 7), 0x9e3779b1) >>> 0);
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  upTo<Item>(most: number, make: () => Item): Item[] {
    return Array.from({ length: this.below(most + 1) }, make);
  }
}

class Generator {
  private values = 0;

  /** `faults` is the chance, in percent, of a mistake wherever one can be made. */
  constructor(
    private readonly dice: Dice,
    private readonly faults: number,
  ) {}

  file(): string {
    const root = this.node("module", null, null);
    this.fill(root, 0);
    const lines = this.dice.percent(50) ? this.body(root) : this.table(root);
    return `${lines.join("\n")}\n`;
  }

  private errs(): boolean {
    return this.dice.percent(this.faults);
  }

  private node(kind: Node["kind"], name: string | null, parent: Node | null): Node {
    const { dice } = this;
    let visibility = dice.pick(VISIBILITIES);
    if (kind === "declaration" && !this.errs()) visibility = dice.pick(["private", "nested"]);
    if (name === null) visibility = "";
    return { kind, name, visibility, signature: dice.pick(SIGNATURES), parent, children: [] };
  }

  private fill(table: Node, depth: number): void {
    const { dice } = this;
    for (let count = dice.below(6 - depth) + (depth ? 0 : 2); count > 0; count--) {
      const name = dice.pick(NAMES);
      if (table.children.some((child) => child.name === name) && !this.errs()) continue;
      const isTable = depth < 3 && dice.percent(30);
      const kind = isTable ? dice.pick(TABLE_KINDS) : dice.pick(LEAF_KINDS);
      if (kind === "llvm.mlir.global" && table.kind === "test.symbol_scope" && !this.errs())
        continue;
      const mayLackName = kind === "test.symbol_scope" || (kind === "module" && depth > 0);
      const isUnnamed = kind === "app.user" || (mayLackName && dice.percent(30));
      const child = this.node(kind, isUnnamed ? null : name, table);
      table.children.push(child);
      if (isTable) this.fill(child, depth + 1);
    }
  }

  /** A path down from `table`, which may be broken, since nothing checks it. */
  private path(table: Node): string {
    const { dice } = this;
    const named = table.children.filter((child) => child.name !== null);
    if (named.length === 0 || dice.percent(8)) return spell(dice.pick(NAMES));
    const step = dice.pick(named);
    const goesOn = dice.percent(step.children.length > 0 ? 75 : 4);
    return spell(step.name as string) + (goesOn ? `::${this.path(step)}` : "");
  }

  private references(table: Node): string {
    const path = this.path(table);
    return this.dice.pick([
      path,
      path,
      `[${path}, ${this.path(table)}]`,
      `{inner = [${path}]}`,
      `tensor<2xf32, ${path}>`,
      `#app.link<${path}>`,
    ]);
  }

  private user(table: Node): string {
    const held = this.references(table);
    return this.dice.pick([
      `"app.use"() {of = ${held}} : () -> ()`,
      `"app.use"() {of = ${held}} : () -> ()`,
      `"app.use"() <{of = ${held}}> : () -> ()`,
      `${this.value()} = "app.make"() : () -> tensor<2xf32, ${this.path(table)}>`,
    ]);
  }

  private value(): string {
    return `%v${this.values++}`;
  }

  private constants(types: string[]): { names: string; lines: string[] } {
    const names = types.map(() => this.value());
    const lines = types.map((type, i) => `${names[i]} = arith.constant 1 : ${type}`);
    return { names: names.join(", "), lines };
  }

  /** Uses `target` as its kind allows. A fault takes another's name or signature. */
  private checkedUse(target: Node): string[] {
    const { dice } = this;
    const isSymbol = target.kind !== "app.thing" && target.kind !== "test.symbol_scope";
    if (target.name === null || !(isSymbol || this.errs())) return [];
    const name = spell(this.errs() ? dice.pick(NAMES) : target.name);
    const signature = this.errs() ? dice.pick(SIGNATURES) : target.signature;
    const type = typeOf(signature);
    const result = this.value();
    const call = (op: string): string[] => {
      const { names, lines } = this.constants(signature.inputs);
      const start = signature.results.length > 0 ? `${result} = ` : "";
      return [...lines, `${start}${op} ${name}(${names}) : ${type}`];
    };
    switch (target.kind) {
      case "func.func":
      case "declaration":
        return dice.percent(75)
          ? call("func.call")
          : [`${result} = func.constant ${name} : ${type}`];
      case "llvm.func":
        return call("llvm.call");
      case "llvm.mlir.global":
        return [`${result} = llvm.mlir.addressof ${name} : !llvm.ptr`];
      case "memref.global":
        return [`${result} = memref.get_global ${name} : memref<2xi8>`];
      case "ml_program.global":
        return [`${result} = ml_program.global_load ${name} : tensor<2xi8>`];
      default:
        return [`"app.use"() {of = #test.symbol_ref_attr<${name}>} : () -> ()`];
    }
  }

  private statement(table: Node, depth: number): string[] {
    const { dice } = this;
    const inside = (): string[] => indent(this.statements(table, depth + 1));
    const roll = dice.below(100);
    if (roll < 30) return [this.user(table)];
    if (roll < 80 || depth > 1) {
      const outerGlobals = table.parent?.children.filter(
        ({ kind }) => kind === "ml_program.global",
      );
      const from = table.parent && this.errs() ? table.parent.children : table.children;
      return this.checkedUse(dice.pick([...from, ...(outerGlobals ?? [])]));
    }
    if (roll < 93) {
      const { names, lines } = this.constants(["i1"]);
      return [...lines, `scf.if ${names} {`, ...inside(), "} else {", ...inside(), "}"];
    }
    if (roll < 97) return ['"app.two"() ({', ...inside(), "}, {", "}) : () -> ()"];
    if (this.errs()) return ['"app.box"() ({', ...inside(), "}) : () -> ()"];
    const module = this.node("module", null, table);
    this.fill(module, 2);
    return this.table(module);
  }

  private statements(table: Node, depth: number): string[] {
    return this.dice.upTo(3, () => this.statement(table, depth)).flat();
  }

  private attributes(node: Node, entries: string[]): string {
    if (node.visibility) {
      entries.push(`sym_visibility = "${this.errs() ? "secret" : node.visibility}"`);
    }
    if (this.dice.percent(15)) entries.push(`app.see = ${this.references(node.parent ?? node)}`);
    return entries.length > 0 ? ` {${entries.join(", ")}}` : "";
  }

  private keywordAttributes(node: Node): string {
    const dictionary = this.attributes(node, []);
    return dictionary && ` attributes${dictionary}`;
  }

  private namedAttributes(node: Node): string {
    return this.attributes(node, node.name === null ? [] : [`sym_name = "${node.name}"`]);
  }

  private body(table: Node): string[] {
    return table.children.flatMap((child) => this.op(child, table));
  }

  private table(node: Node): string[] {
    const body = indent(this.body(node));
    if (node.kind === "module" || node.kind === "gpu.module") {
      const op = node.kind === "module" ? "builtin.module" : node.kind;
      const name = node.name === null ? "" : ` ${spell(node.name)}`;
      return [`${op}${name}${this.keywordAttributes(node)} {`, ...body, "}"];
    }
    const isScope = node.kind === "test.symbol_scope";
    if (isScope) body.push('  "test.finish"() : () -> ()');
    return [
      `"${isScope ? node.kind : "builtin.module"}"() ({`,
      ...(body.length > 0 ? body : ["^bb0:"]),
      `})${this.namedAttributes(node)} : () -> ()`,
    ];
  }

  private func(node: Node, table: Node, start: string): string[] {
    const { inputs, results } = node.signature;
    const parameters = inputs.map((type) => `${this.value()}: ${type}`).join(", ");
    const attributes = this.keywordAttributes({ ...node, visibility: "" });
    const header = `${start}(${parameters}) -> (${results})${attributes}`;
    if (node.kind === "declaration") return [header];
    const { names, lines } = this.constants(this.errs() ? ["i1"] : results);
    const end = names ? `return ${names} : ${lines[0]?.split(" : ")[1]}` : "return";
    return [`${header} {`, ...indent([...this.statements(table, 0), ...lines, end]), "}"];
  }

  private op(node: Node, table: Node): string[] {
    const name = spell(node.name ?? "");
    const { kind, visibility, signature } = node;
    switch (kind) {
      case "func.func":
      case "declaration":
        return this.func(node, table, ["func.func", visibility, name].filter(Boolean).join(" "));
      case "llvm.func":
        return [`llvm.func ${name}${typeOf(signature)}${this.keywordAttributes(node)}`];
      case "llvm.mlir.global":
        return [`llvm.mlir.global private ${name}(1 : i32)${this.attributes(node, [])} : i32`];
      case "memref.global":
        return [`memref.global ${visibility && `"${visibility}" `}${name} : memref<2xi8>`];
      case "ml_program.global":
        return [`${kind} ${visibility || "public"} mutable ${name} : tensor<2xi8>`];
      case "test.symbol":
      case "app.thing":
        return [`"${kind}"()${this.namedAttributes(node)} : () -> ()`];
      case "app.user":
        return [this.user(table)];
      default:
        return this.table(node);
    }
  }
}

/** Without faults, mlir-opt accepts it. */
export function generateModule(dice: Dice, faults = 0): string {
  return new Generator(dice, faults).file();
}

/** A slip of the kind that people make while they edit. */
export function editAtRandom(dice: Dice, source: string): string {
  const lines = source.trimEnd().split("\n");
  const at = dice.below(lines.length);
  const line = lines[at] as string;
  const edits: (() => unknown)[] = [
    () => lines.splice(at, 1),
    () => lines.splice(at, 0, line),
    () => lines.splice(dice.below(lines.length), 0, ...lines.splice(at, 1)),
    () => lines.splice(at, 1, line.replace(/@[\w$.]+/, spell(dice.pick(NAMES)))),
    // mlir-opt drops the callee of `llvm.call @a::@b` by mistake, and Symscope refuses it.
    () =>
      lines.splice(
        at,
        1,
        line.replace(/(?<!llvm\.call )@[\w$.]+/, `$&::${spell(dice.pick(NAMES))}`),
      ),
    () => lines.splice(at, 1, line.replace(/public|private|nested/, dice.pick(VISIBILITIES))),
  ];
  dice.pick(edits)();
  return `${lines.join("\n")}\n`;
}
