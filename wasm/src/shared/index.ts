// What the page and the CLI share. Nothing here needs Node or a DOM.

export * from "./definitions.js";
export * from "./format.js";
export * from "./graph/dot.js";
export * from "./graph/mermaid.js";
export * from "./graph/model.js";
export * from "./graph/neighbourhood.js";
export * from "./lessons/goals.js";
export type * from "./lessons/schema.js";
export * from "./link.js";
export * from "./story.js";
