// Modules that the package does not export, straight from their TypeScript.

import { register } from "tsx/esm/api";

register();

export const link = await import("../../wasm/src/shared/link.ts");
export const { planTest } = await import("../../wasm/src/lit/run-lines.ts");
export const { findTestFiles } = await import("../../wasm/src/lit/file-test.ts");
export const { runLine } = await import("../../wasm/src/shared/format.ts");
