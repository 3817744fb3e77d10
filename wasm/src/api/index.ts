// The engine's API, for the rest of the project. The package exports only public.ts.

export { CHOICES } from "./choices.js";
export { applyEdits } from "./edits.js";
export { decodeText, plainBytes } from "./encoding.js";
export * from "./public.js";
