// What the page and the CLI share. Nothing here needs Node or a DOM.
// What reads or writes lesson files and lesson links is left out: it brings two libraries, so it is loaded on first use.

export * from "./definitions.js";
export * from "./format.js";
export * from "./graph/dot.js";
export * from "./graph/mermaid.js";
export * from "./graph/model.js";
export * from "./graph/neighbourhood.js";
export * from "./lessons/goals.js";
export * from "./lessons/lesson.js";
export * from "./lessons/propose.js";
export * from "./link.js";
export * from "./story.js";
