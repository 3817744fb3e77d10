import { readFileSync, writeFileSync } from "node:fs";

/** Derives the TypeScript union of diagnostic codes from the engine's one list of them. */
export function generateCodes(): void {
  const table = readFileSync("core/support/codes.def", "utf8");
  const codes = Array.from(table.matchAll(/^CODE\(\w+, (".+")\)/gm), (match) => `  | ${match[1]}`);
  writeFileSync(
    "wasm/src/api/codes.ts",
    `// Generated from core/support/codes.def.\n\nexport type DiagnosticCode =\n${codes.join("\n")};\n`,
  );
}
