// What a drawing of the symbol graph holds: tables as nested boxes, the nodes in them, and arrows.

import type { Analysis, SymbolChange, SymbolUse, Visibility } from "../../api/index.js";
import { printableLine } from "../format.js";

export interface Item {
  /**
   * "box": a table, which also stands for its own symbol. "folded": a table drawn as one node.
   * "user": ops without a name that hold references. "missing": what a reference fails to reach.
   */
  kind: "box" | "folded" | "symbol" | "user" | "missing";
  /** The box around it. Indexes `items`. */
  parent: number | null;
  title: string;
  /** The op's name, where the title does not give it. */
  detail: string;
  visibility?: Visibility;
  dead?: boolean;
  status?: SymbolUse["status"];
  /** What a pass of a log did to it. */
  change?: SymbolChange["change"];
  /** These index the analysis. */
  table?: number;
  symbol?: number;
  use?: number;
}

export interface Arrow {
  /** These index `items`. */
  from: number;
  to: number;
  status: SymbolUse["status"];
  call: boolean;
  /** Every use that it stands for. */
  uses: [number, ...number[]];
}

export interface Graph {
  /** A box comes before what it holds. */
  items: Item[];
  arrows: Arrow[];
}

/** All that a layout needs of a graph. */
export interface Outline {
  items: Pick<Item, "kind" | "parent">[];
  arrows: Pick<Arrow, "from" | "to">[];
}

/** Indices into the analysis. By default all is drawn; whatever a drawn thing needs is drawn too. */
export interface Scope {
  tables?: Iterable<number>;
  symbols?: Iterable<number>;
  uses?: Iterable<number>;
  folded?: ReadonlySet<number>;
}

export function buildGraph(analysis: Analysis, scope: Scope = {}): Graph {
  const builder = new Builder(analysis, scope.folded ?? new Set());
  for (const symbol of scope.symbols ?? analysis.symbols.keys()) builder.symbol(symbol);
  for (const table of scope.tables ?? analysis.tables.keys()) builder.table(table);
  for (const use of scope.uses ?? analysis.uses.keys()) builder.use(use);
  return { items: builder.items, arrows: [...builder.arrows.values()] };
}

/** Whether the box `outer` holds `inner`, at any depth. */
export function encloses({ items }: Outline, outer: number, inner: number): boolean {
  let box = items[inner]?.parent ?? null;
  while (box !== null && box !== outer) box = items[box]?.parent ?? null;
  return box !== null;
}

/** Each method adds an item unless it is there, and returns the item that shows the thing. */
class Builder {
  readonly items: Item[] = [];
  readonly arrows = new Map<string, Arrow>();
  readonly #known = new Map<string, number>();
  readonly #tableOfSymbol: Map<number | null, number>;

  constructor(
    readonly analysis: Analysis,
    readonly folded: ReadonlySet<number>,
  ) {
    this.#tableOfSymbol = new Map(analysis.tables.map((table, index) => [table.symbol, index]));
  }

  table(index: number): number {
    const { op, parent, symbol } = at(this.analysis.tables, index);
    return this.#add(`table ${index}`, parent, () => ({
      kind: this.folded.has(index) ? "folded" : "box",
      table: index,
      ...(symbol === null ? { title: op, detail: "" } : this.#describe(symbol)),
    }));
  }

  symbol(index: number): number {
    const table = this.#tableOfSymbol.get(index);
    if (table !== undefined) return this.table(table);
    const around = at(this.analysis.symbols, index).table;
    return this.#add(`symbol ${index}`, around, () => ({
      kind: "symbol",
      ...this.#describe(index),
    }));
  }

  use(index: number): void {
    const use = at(this.analysis.uses, index);
    const from = this.#holder(use, index);
    const to = use.referent === null ? this.#missing(use, index) : this.symbol(use.referent);
    if (from === to && at(this.items, from).kind === "folded") return;
    const key = `${from} ${to} ${use.status} ${use.call}`;
    const arrow = this.arrows.get(key);
    if (arrow) arrow.uses.push(index);
    else this.arrows.set(key, { from, to, status: use.status, call: use.call, uses: [index] });
  }

  /** An op without a name that stands directly in a table has no symbol to be drawn as. */
  #holder({ owner, table, op }: SymbolUse, use: number): number {
    if (owner !== null && at(this.analysis.symbols, owner).table === table)
      return this.symbol(owner);
    return this.#add(`user ${table} ${op}`, table, () => ({
      kind: "user",
      title: op,
      detail: "unnamed op",
      use,
    }));
  }

  #missing({ spelling: title, table, status }: SymbolUse, use: number): number {
    const detail = status === "broken" ? "broken" : "unknown";
    return this.#add(`missing ${table} ${status} ${title}`, table, () => ({
      kind: "missing",
      title,
      detail,
      status,
      use,
    }));
  }

  #describe(symbol: number): Omit<Item, "kind" | "parent"> {
    const { shortSpelling, op, visibility, live, guessed } = at(this.analysis.symbols, symbol);
    const detail = guessed ? `${op} (guessed)` : op;
    return {
      title: shortSpelling,
      detail,
      visibility,
      dead: live === false,
      symbol,
    };
  }

  #add(key: string, table: number | null, create: () => Omit<Item, "parent">): number {
    const known = this.#known.get(key);
    if (known !== undefined) return known;
    const parent = table === null ? null : this.table(table);
    const isHidden = parent !== null && at(this.items, parent).kind === "folded";
    const index = isHidden ? parent : this.items.push({ ...escaped(create()), parent }) - 1;
    this.#known.set(key, index);
    return index;
  }
}

/** An op's name may hold any character, but XML, DOT and a terminal may not. */
function escaped<T extends Pick<Item, "title" | "detail">>(item: T): T {
  return { ...item, title: printableLine(item.title), detail: printableLine(item.detail) };
}

export function at<T>(list: readonly T[], index: number): T {
  const element = list[index];
  if (element === undefined) throw new RangeError(`no element ${index} among ${list.length}`);
  return element;
}
