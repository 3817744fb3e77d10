// The symbol graph in Graphviz's DOT. Elements have the ids `table-N`, `symbol-N`, `use-N` and
// `missing-N`, where N indexes the analysis, and classes for a style sheet to match.

import { spellReference } from "../format.js";
import type { Analysis, SymbolInfo, SymbolUse, TableInfo, Visibility } from "../types.js";

type Attributes = Record<string, string>;

const BROKEN = "#c62828";
const FAINT = "#6b7280";
const LOOKS: Record<Visibility, Attributes> = {
  public: { shape: "box", fillcolor: "#dcfce7", color: "#15803d" },
  nested: { shape: "hexagon", fillcolor: "#fef3c7", color: "#b45309" },
  private: { shape: "ellipse", fillcolor: "#e0e7ff", color: "#4338ca" },
};

export function toDot({ tables, symbols, uses }: Analysis): string {
  const contents = tables.map((): string[] => []);
  const outermost: string[] = [];
  const place = (table: number | null, statement: string): void => {
    (contents[table ?? -1] ?? outermost).push(statement);
  };

  // A named table's own node stands inside its box, so that arrows can reach it.
  const ownTables = new Map(tables.map((table, index) => [table.symbol, index]));
  symbols.forEach((symbol, index) => {
    place(ownTables.get(index) ?? symbol.table, symbolNode(symbol, index));
  });

  const edges: string[] = [];
  const drawn = new Set<string>();
  const isNew = (key: string): boolean => !drawn.has(key) && Boolean(drawn.add(key));
  uses.forEach((use, index) => {
    const from = use.owner === null ? `body-${use.table}` : `symbol-${use.owner}`;
    if (use.owner === null && isNew(from)) place(use.table, statement([from], { shape: "point" }));
    const to = use.referent === null ? `${use.table} ${spellReference(use.reference)}` : null;
    const target = to ?? `symbol-${use.referent}`;
    if (to !== null && isNew(to)) place(use.table, missingNode(to, use, index));
    if (isNew(`${from} ${target} ${use.status}`)) edges.push(useEdge(from, target, use, index));
  });

  // Inner tables come after their parents, so going backwards finishes each before it is needed.
  for (const [index, table] of [...tables.entries()].reverse()) {
    place(table.parent, cluster(table, index, contents[index] ?? []));
  }
  const font = { fontname: "Helvetica", fontsize: "12" };
  return [
    "digraph symbols {",
    `graph ${list({ ...font, rankdir: "LR", bgcolor: "transparent", labeljust: "l" })};`,
    `node ${list(font)};`,
    `edge ${list({ color: FAINT, arrowsize: "0.7" })};`,
    ...outermost,
    ...edges,
    "}\n",
  ].join("\n");
}

function cluster(table: TableInfo, index: number, contents: string[]): string {
  const look = { id: `table-${index}`, class: "table", style: "rounded", color: FAINT };
  // Graphviz leaves out an empty cluster.
  const filler = statement([`empty-${index}`], { shape: "point", style: "invis" });
  return [
    `subgraph cluster_${index} {`,
    `graph ${list({ ...look, label: table.op })};`,
    ...(contents.length > 0 ? contents : [filler]),
    "}",
  ].join("\n");
}

function symbolNode(symbol: SymbolInfo, index: number): string {
  const dead = symbol.live === false;
  const name = spellReference(symbol.path.slice(-1));
  return statement([`symbol-${index}`], {
    id: `symbol-${index}`,
    class: `symbol ${symbol.visibility}${dead ? " dead" : ""}${symbol.guessed ? " guessed" : ""}`,
    label: `${name}${symbol.guessed ? "?" : ""}${dead ? " (dead)" : ""}`,
    ...LOOKS[symbol.visibility],
    style: dead ? "dashed" : "filled",
  });
}

function missingNode(name: string, use: SymbolUse, index: number): string {
  const broken = use.status === "broken";
  return statement([name], {
    id: `missing-${index}`,
    class: `missing ${use.status}`,
    label: `${spellReference(use.reference)} (${broken ? "broken" : "unknown"})`,
    shape: "plaintext",
    fontcolor: broken ? BROKEN : FAINT,
  });
}

function useEdge(from: string, to: string, use: SymbolUse, index: number): string {
  const looks: Record<SymbolUse["status"], Attributes> = {
    resolved: {},
    broken: { color: BROKEN, style: "dashed", arrowhead: "tee" },
    unknown: { style: "dotted" },
  };
  return statement([from, to], {
    id: `use-${index}`,
    class: `use ${use.status}`,
    ...looks[use.status],
  });
}

function statement(nodes: string[], attributes: Attributes): string {
  return `${nodes.map(quote).join(" -> ")} ${list(attributes)};`;
}

function list(attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}=${quote(value)}`);
  return `[${pairs.join(", ")}]`;
}

/** Graphviz reads backslash escapes and HTML entities in a quoted string. */
function quote(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")}"`;
}
