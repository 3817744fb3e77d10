// Builds dist/: the wasm file, the library, the CLI, the test adapter and their declarations.

import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { availableParallelism } from "node:os";
import { type BuildOptions, build } from "esbuild";
import { buildPage } from "./build-page.js";
import { run } from "./command.js";
import { generateCodes } from "./generate-codes.js";
import { readLessons } from "./page/content.js";
import { installTools, type ToolName } from "./tools.js";

export const BUILD_TOOLS: ToolName[] = ["emscripten", "cmake", "make"];
export const NATIVE_BUILD = "build/native";

/** `launcher` is a wrapper around the configuring cmake, such as emcmake. */
export function configure(folder: string, flags: string[], launcher = "env"): void {
  // CMake writes this file last, so a configuration that failed half-way is done again.
  if (existsSync(`${folder}/cmake_install.cmake`)) return;
  rmSync(folder, { recursive: true, force: true });
  run(launcher, ["cmake", "-S", ".", "-B", folder, ...flags]);
}

export function configureNative(): void {
  installTools(["cmake", "make", "cc"]);
  configure(NATIVE_BUILD, ["-DCMAKE_BUILD_TYPE=Debug", "-DSYMSCOPE_SANITIZE=ON"]);
}

export function compile(folder: string): void {
  run("cmake", ["--build", folder, "--parallel", String(availableParallelism())]);
}

export async function buildAll(): Promise<void> {
  await buildEngine();
  await buildPage();
}

/** Everything but the page. */
export async function buildEngine(): Promise<void> {
  installTools(BUILD_TOOLS);
  configure("build/wasm", ["-DCMAKE_BUILD_TYPE=Release"], "emcmake");
  compile("build/wasm");
  mkdirSync("dist", { recursive: true });
  copyFileSync("build/wasm/symscope.wasm", "dist/symscope.wasm");
  generateCodes();
  await bundle();
  run("tsc", ["--project", "wasm/tsconfig.json"]);
}

export async function bundle(): Promise<void> {
  for (const file of readdirSync("dist")) if (file.endsWith(".js")) rmSync(`dist/${file}`);
  // Node has the decoders that browsers have, so it needs none of the library's own tables either.
  const decoders = "@exodus/bytes/encoding-browser";
  const alias = { [`${decoders}.js`]: `./node_modules/${decoders}.browser.js` };
  const common: BuildOptions = {
    bundle: true,
    format: "esm",
    target: "es2022",
    outdir: "dist",
    alias,
  };
  await build({
    ...common,
    entryPoints: { index: "wasm/src/api/public.ts", lessons: "wasm/src/shared/lessons/public.ts" },
    platform: "neutral",
  });
  await build({
    ...common,
    entryPoints: { cli: "wasm/src/cli/main.ts", test: "wasm/src/lit/adapter.ts" },
    platform: "node",
    splitting: true,
  });
  chmodSync("dist/cli.js", 0o755);
  writeFileSync("dist/lessons.json", JSON.stringify(readLessons()));
}
