// Test files, and the flags and files that their RUN lines name, for the CLI.
// The package exports only adapter.ts, as `symscope/test`.

export { outcomeOf } from "./chunks.js";
export * from "./file-test.js";
export * from "./filecheck/index.js";
export * from "./flags.js";
export * from "./opt.js";
export * from "./text-file.js";
export * from "./user-error.js";
