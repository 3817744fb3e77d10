// The symbol graph in Graphviz's DOT. Item N is the node `nN`; a box is also the cluster `cluster_N`.

import type { SymbolUse, Visibility } from "../../api/index.js";
import { at, encloses, type Graph, type Item, type Outline } from "./model.js";

export type Attributes = Record<string, string | number>;

/** How each part is to be drawn. */
export interface Look<G extends Outline> {
  graph: Attributes;
  item(item: G["items"][number]): Attributes;
  arrow(arrow: G["arrows"][number]): Attributes;
}

const BROKEN = "#c62828";
const FAINT = "#6b7280";
const FONT = { fontname: "Helvetica", fontsize: 12 };
const SYMBOLS: Record<Visibility, Attributes> = {
  public: { shape: "ellipse", fillcolor: "#dcfce7", color: "#15803d" },
  nested: { shape: "hexagon", fillcolor: "#fef3c7", color: "#b45309" },
  private: { shape: "box", fillcolor: "#e0e7ff", color: "#4338ca" },
};
const ARROWS: Record<SymbolUse["status"], Attributes> = {
  resolved: { color: FAINT },
  broken: { color: BROKEN, style: "dashed", arrowhead: "tee" },
  unknown: { color: FAINT, style: "dotted" },
};

/** A whole drawing, for Graphviz to render. */
export function toDot(graph: Graph): string {
  return writeDot(graph, {
    graph: { bgcolor: "transparent" },
    item: (item) => ({ ...FONT, label: labelOf(item), ...shapeOf(item) }),
    arrow: ({ status }) => ({ class: `use ${status}`, arrowsize: 0.7, ...ARROWS[status] }),
  });
}

export function labelOf({ kind, title, detail, visibility, dead }: Item): string {
  const remarks = [
    detail,
    kind === "box" && visibility !== "public" && visibility,
    dead && "dead",
  ].filter(Boolean);
  return remarks.length > 0 ? `${title} (${remarks.join(", ")})` : title;
}

function shapeOf({ kind, visibility, dead, status }: Item): Attributes {
  if (kind === "box")
    return { class: "table", style: dead ? "rounded,dashed" : "rounded", color: FAINT };
  if (!visibility)
    return { class: kind, shape: "plaintext", fontcolor: status === "broken" ? BROKEN : FAINT };
  return {
    class: `symbol ${visibility}${dead ? " dead" : ""}`,
    ...SYMBOLS[visibility],
    style: dead ? "dashed" : "filled",
  };
}

export function writeDot<G extends Outline>(graph: G, look: Look<G>): string {
  const contents = graph.items.map((): string[] => []);
  const outermost: string[] = [];
  const ends = new Set(graph.arrows.flatMap(({ from, to }) => [from, to]));
  // Going backwards finishes the contents of each box before the box.
  for (const [index, item] of [...graph.items.entries()].reverse()) {
    const attributes = list(look.item(item));
    const inside = at(contents, index).reverse();
    // Arrows need a node to aim at, and Graphviz leaves out a cluster that has none.
    if (ends.has(index) || inside.length === 0)
      inside.push(`n${index} ${list({ shape: "point", style: "invis" })};`);
    const cluster = [`subgraph cluster_${index} {`, `graph ${attributes};`, ...inside, "}"];
    (contents[item.parent ?? -1] ?? outermost).push(
      item.kind === "box" ? cluster.join("\n") : `n${index} ${attributes};`,
    );
  }
  const edges = graph.arrows.map((arrow, index) => {
    const attributes = { id: `a${index}`, ...clipping(graph, arrow), ...look.arrow(arrow) };
    return `n${arrow.from} -> n${arrow.to} ${list(attributes)};`;
  });
  const settings = list({ rankdir: "LR", compound: "true", labeljust: "l", ...look.graph });
  return [
    "digraph symbols {",
    `graph ${settings};`,
    ...outermost.reverse(),
    ...edges,
    ...grids(graph, ends),
    "}\n",
  ].join("\n");
}

/** Nodes without arrows would make one long column. Invisible edges set them in rows instead. */
function grids({ items }: Outline, ends: ReadonlySet<number>): string[] {
  const loose = items.map((): number[] => []);
  items.forEach(({ kind, parent }, index) => {
    if (kind !== "box" && !ends.has(index)) loose[parent ?? -1]?.push(index);
  });
  return loose.flatMap((nodes) => {
    const columns = Math.round(Math.sqrt(nodes.length / 2));
    return nodes.flatMap((node, order) =>
      order % columns ? `n${nodes[order - 1]} -> n${node} [style="invis"];` : [],
    );
  });
}

/** An arrow stops at the border of a box that it names, unless its other end is inside. */
function clipping(graph: Outline, { from, to }: Outline["arrows"][number]): Attributes {
  const stopsAt = (end: number, other: number): boolean =>
    at(graph.items, end).kind === "box" && end !== other && !encloses(graph, end, other);
  return {
    ...(stopsAt(from, to) && { ltail: `cluster_${from}` }),
    ...(stopsAt(to, from) && { lhead: `cluster_${to}` }),
  };
}

function list(attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(
    ([name, value]) => `${name}=${quote(String(value))}`,
  );
  return `[${pairs.join(", ")}]`;
}

/** Graphviz reads backslash escapes and HTML entities in a quoted string. */
function quote(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")}"`;
}
