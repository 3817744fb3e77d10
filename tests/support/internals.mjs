// Modules that the package does not export, straight from their TypeScript.

import { register } from "tsx/esm/api";

register();

export const link = await import("../../wasm/src/shared/link.ts");
export const { runLine } = await import("../../wasm/src/shared/format.ts");
export const lit = await import("../../wasm/src/lit/index.ts");
