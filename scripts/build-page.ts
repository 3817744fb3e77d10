// Builds the page into dist/web/: a static site that works under any path. It needs dist/symscope.wasm.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { readExamples, readLessons } from "./page/content.js";
import { thirdPartyNotices } from "./page/notices.js";

const OUT = "dist/web";
const WASM = "symscope.wasm";

/** Gives the page its lessons and examples as the modules `content:lessons` and `content:examples`. */
function content(): Plugin {
  const modules: Record<string, unknown> = {
    "content:lessons": readLessons(),
    "content:examples": readExamples(),
  };
  return {
    name: "content",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^content:/ }, ({ path }) => ({ path, namespace: "content" }));
      onLoad({ filter: /./, namespace: "content" }, ({ path }) => ({
        contents: JSON.stringify(modules[path]),
        loader: "json",
      }));
    },
  };
}

export async function buildPage(): Promise<void> {
  const plugins = [content()];
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT, { recursive: true });
  copyFileSync(`dist/${WASM}`, `${OUT}/${WASM}`);
  copyFileSync("web/icon.svg", `${OUT}/icon.svg`);

  const workers = await bundle({
    entryPoints: { engine: "web/engine/worker.ts", layout: "web/graph/layout/worker.ts" },
  });
  const assets = {
    wasm: `${WASM}?${digest([WASM])}`,
    engineWorker: entry(workers, "web/engine/worker.ts").name,
    layoutWorker: entry(workers, "web/graph/layout/worker.ts").name,
  };
  const page = await bundle({
    entryPoints: ["web/main.tsx"],
    splitting: true,
    plugins,
    define: { ASSETS: JSON.stringify(assets) },
  });
  writeFileSync(
    `${OUT}/third-party-notices.txt`,
    thirdPartyNotices(Object.keys({ ...workers.inputs, ...page.inputs })),
  );

  copyFileSync("web/index.html", `${OUT}/index.html`);
  const files = readdirSync(OUT).sort();
  const release = {
    id: digest(files),
    files: files.map((file) => (file === WASM ? assets.wasm : file)),
  };
  const head = [`<meta name="release" content="${release.id}">`, ...assetTags(page, assets.wasm)];
  writeFileSync(
    `${OUT}/index.html`,
    readFileSync("web/index.html", "utf8").replace("<!-- assets -->", head.join("\n    ")),
  );
  await bundle({
    entryPoints: ["web/offline/service-worker.ts"],
    entryNames: "[name]",
    format: "iife",
    define: { RELEASE: JSON.stringify(release) },
  });
}

async function bundle(options: BuildOptions): Promise<Metafile> {
  const { metafile } = await build({
    outdir: OUT,
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome123", "firefox125", "safari17.5"],
    legalComments: "none",
    external: ["node:*"],
    loader: { ".mlir": "text", ".td": "text", ".woff2": "file" },
    ...options,
    metafile: true,
  });
  return metafile;
}

function entry(
  { outputs }: Metafile,
  source: string,
): Metafile["outputs"][string] & { name: string } {
  const found = Object.entries(outputs).find(([, output]) => output.entryPoint === source);
  if (!found) throw new Error(`esbuild gave no output for ${source}`);
  return { ...found[1], name: basename(found[0]) };
}

/** All that the first diagnostic needs is asked for at once, not one file after another. */
function assetTags(page: Metafile, wasm: string): string[] {
  const { name, cssBundle = "", imports } = entry(page, "web/main.tsx");
  const chunks = imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => basename(path));
  return [
    `<link rel="stylesheet" href="${basename(cssBundle)}">`,
    `<script type="module" src="${name}"></script>`,
    ...chunks.map((chunk) => `<link rel="modulepreload" href="${chunk}">`),
    `<link rel="preload" href="${wasm}" as="fetch" crossorigin>`,
  ];
}

function digest(files: string[]): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(`${OUT}/${file}`));
  return hash.digest("hex").slice(0, 12);
}
