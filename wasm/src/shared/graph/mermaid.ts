// The symbol graph as a Mermaid flowchart, which GitHub and many wikis draw in Markdown.

import type { Visibility } from "../../api/index.js";
import { labelOf } from "./dot.js";
import { type Arrow, at, type Graph, type Item } from "./model.js";

const BRACKETS: Record<Visibility, [string, string]> = {
  public: ["([", "])"],
  nested: ["{{", "}}"],
  private: ["[", "]"],
};

const CLASSES = [
  "classDef public fill:#dcfce7,stroke:#15803d,color:#111",
  "classDef nested fill:#fef3c7,stroke:#b45309,color:#111",
  "classDef private fill:#e0e7ff,stroke:#4338ca,color:#111",
  "classDef dead fill:none,stroke-dasharray:4 3",
  "classDef broken fill:none,stroke:#c62828,color:#c62828",
  "classDef unknown fill:none,stroke-dasharray:1 3",
];

const ARROWS: Record<Arrow["status"], string> = {
  resolved: "-->",
  broken: "-.-x",
  unknown: "-.->",
};

export function toMermaid({ items, arrows }: Graph): string {
  const contents = new Map<number | null, number[]>();
  items.forEach(({ parent }, index) => {
    if (!contents.get(parent)?.push(index)) contents.set(parent, [index]);
  });
  const draw = (box: number | null, indent: string): string[] =>
    (contents.get(box) ?? []).flatMap((index) => {
      const item = at(items, index);
      if (item.kind !== "box") return `${indent}n${index}${node(item)}`;
      const title = `${indent}subgraph n${index} [${quote(labelOf(item))}]`;
      return [title, ...draw(index, `${indent}  `), `${indent}end`];
    });
  const edges = arrows.map(({ from, to, status }) => `n${from} ${ARROWS[status]} n${to}`);
  const rest = [...edges, ...CLASSES].map((line) => `  ${line}`);
  return `${["flowchart LR", ...draw(null, "  "), ...rest].join("\n")}\n`;
}

function node(item: Item): string {
  const shape = item.visibility ? BRACKETS[item.visibility] : [">", "]"];
  const look = item.dead ? "dead" : (item.status ?? item.visibility);
  return shape.join(quote(labelOf(item))) + (look ? `:::${look}` : "");
}

/** Mermaid reads HTML and Markdown in a label, but takes any character as `#code;`. */
function quote(text: string): string {
  return `"${text.replace(/[^\p{L}\p{N}_@.,:() ]/gu, (character) => `#${character.codePointAt(0)};`)}"`;
}
