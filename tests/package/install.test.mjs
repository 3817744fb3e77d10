// The package as others get it: from a tarball and from a git URL, into an empty folder.

import assert from "node:assert/strict";
import { cpSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { BROKEN, BROKEN_MESSAGE, MARKED } from "../cli/inputs.mjs";
import { LESSON, SOLVED } from "../support/sample-lesson.mjs";
import { ENV, folderWith, ROOT, run, startServer, succeed } from "../support/workspace.mjs";

const USER_FILES = {
  "package.json": '{ "type": "module" }',
  "broken.mlir": BROKEN,
  "cases/marked.mlir": MARKED,
  "api.js": `import { load } from "symscope";
    console.log((await load()).check(${JSON.stringify(BROKEN)}).diagnostics[0].message);`,
  "cases.test.js": 'import { testFolder } from "symscope/test";\ntestFolder("cases");',
};

/** A PATH with Node on it and no compiler. */
const NODE_ONLY = { env: { ...ENV, PATH: folderWith() } };
symlinkSync(process.execPath, join(NODE_ONLY.env.PATH, "node"));

function packTarball() {
  const folder = folderWith();
  succeed(ROOT, "npm", ["pack", "--ignore-scripts", "--pack-destination", folder]);
  return join(folder, readdirSync(folder)[0]);
}

/** A repository of the working tree as it is, committed or not. */
function commitWorkingTree() {
  const folder = folderWith();
  const left = [".git", "build", "dist", "node_modules"].map((name) => join(ROOT, name));
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !left.includes(path) });
  const settings = ["user.name=Test", "user.email=test@example.org", "commit.gpgsign=false"];
  const git = (...args) =>
    succeed(folder, "git", [...settings.flatMap((setting) => ["-c", setting]), ...args]);
  git("init");
  git("add", "--all");
  git("commit", "--message", "Snapshot");
  return `git+${pathToFileURL(folder)}`;
}

function testInstallation(folder) {
  const bin = join(folder, "node_modules/.bin/symscope");

  test("it brings no other package", () => {
    assert.deepEqual(
      readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith(".")),
      ["symscope"],
    );
  });

  test("check, test and graph run", () => {
    const { status, stderr } = run(folder, bin, ["check", "broken.mlir"], NODE_ONLY);
    assert.equal(status, 1);
    assert.ok(stderr.startsWith(`broken.mlir:2:3: error: ${BROKEN_MESSAGE}`));
    assert.match(succeed(folder, bin, ["test", "cases"], NODE_ONLY), /1 passed, 0 failed/);
    assert.match(run(folder, bin, ["graph", "broken.mlir"], NODE_ONLY).stdout, /<svg/);
  });

  test("serve gives the page and all that it names", async (t) => {
    const url = await startServer(t, folder, [bin, "serve", "--port", "0"]);
    const html = await (await fetch(url)).text();
    const assets = Array.from(
      html.matchAll(/<(?:script|link)[^>]* (?:src|href)="([^"]+)"/g),
      (match) => match[1],
    );
    assert.ok(assets.some((asset) => asset.endsWith(".js")));
    for (const asset of assets) assert.equal((await fetch(new URL(asset, url))).status, 200, asset);
  });

  test("the API and the test adapter load", () => {
    assert.equal(succeed(folder, "node", ["api.js"], NODE_ONLY), `${BROKEN_MESSAGE}\n`);
    assert.match(
      succeed(folder, "node", ["--test", "--test-reporter=tap", "cases.test.js"], NODE_ONLY),
      /^# pass 1$/m,
    );
  });
}

describe("installed from the tarball", () => {
  const folder = folderWith(USER_FILES);
  before(() => succeed(folder, "npm", ["install", "--offline", "--ignore-scripts", packTarball()]));
  testInstallation(folder);

  test("it grades, by the command and by the exported checker", () => {
    const script = `import { load } from "symscope";
      import { checkGoals, readLessons } from "symscope/lessons";
      const [lesson] = readLessons(${JSON.stringify(LESSON)});
      console.log(checkGoals(await load(), lesson, { source: ${JSON.stringify(SOLVED)} }).solved);`;
    assert.equal(
      succeed(folder, process.execPath, ["--input-type=module"], { input: script }),
      "true\n",
    );
    const input = '"func.return"() : () -> ()';
    assert.match(
      succeed(folder, "npx", ["symscope", "grade", "op-first", "-"], { input }),
      /^SOLVED/,
    );
  });

  test("the type declarations hold under strict TypeScript", () => {
    writeFileSync(
      join(folder, "typed.ts"),
      `import { type DiagnosticCode, load } from "symscope";
      import { checkGoals, readLessons } from "symscope/lessons";
      import { assertLive } from "symscope/test";
      const engine = await load();
      export const solved: boolean[] = readLessons("").map(
        (lesson) => checkGoals(engine, lesson, { source: lesson.source }).solved,
      );
      export const codes: DiagnosticCode[] = engine.check("").diagnostics.map(({ code }) => code);
      // @ts-expect-error
      engine.check("", { order: "sideways" });
      // @ts-expect-error
      assertLive("", "@main");`,
    );
    succeed(folder, join(ROOT, "node_modules/.bin/tsc"), [
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "typed.ts",
    ]);
  });

  test("it loads through a bundler in someone else's page", async (t) => {
    const contents = `import { load } from "symscope";
      import wasm from "symscope/symscope.wasm";
      const engine = await load(new URL(wasm, import.meta.url));
      document.body.textContent = engine.check(${JSON.stringify(BROKEN)}).diagnostics[0].message;`;
    // The installed server gives whatever lies under its page's folder.
    const site = join(folder, "node_modules/symscope/dist/web/theirs");
    await build({
      stdin: { contents, resolveDir: folder },
      bundle: true,
      format: "esm",
      loader: { ".wasm": "file" },
      outfile: join(site, "main.js"),
    });
    writeFileSync(join(site, "index.html"), '<script type="module" src="main.js"></script>');
    const url = await startServer(t, folder, [
      "node_modules/.bin/symscope",
      "serve",
      "--port",
      "0",
    ]);

    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`${url}theirs/`);
    assert.equal(await page.locator("body:not(:empty)").textContent(), BROKEN_MESSAGE);
  });
});

describe("installed from a git URL", () => {
  const folder = folderWith(USER_FILES);
  before(() => succeed(folder, "npm", ["install", "--prefer-offline", commitWorkingTree()]));
  testInstallation(folder);
});
