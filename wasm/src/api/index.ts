// The engine's API, for the rest of the project. The package exports only public.ts.

export { CHOICES } from "./choices.js";
export { decodeText } from "./encoding.js";
export { applyEdits } from "./engine.js";
export * from "./public.js";
