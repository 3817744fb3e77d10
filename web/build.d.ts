// What scripts/build-page.ts supplies to the page's code.

/** URLs relative to the page. Each changes with its content. */
declare const ASSETS: { wasm: string; engineWorker: string; layoutWorker: string };

declare module "*.css";

declare module "*.mlir" {
  const text: string;
  export default text;
}

declare module "*.td" {
  const text: string;
  export default text;
}

declare module "content:lessons" {
  const lessons: import("../wasm/src/shared/index.js").BuiltInLesson[];
  export default lessons;
}

declare module "content:examples" {
  const examples: import("../wasm/src/shared/index.js").Example[];
  export default examples;
}
