import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { CLI, folderWith, startServer, symscope } from "../support/workspace.mjs";
import { BROKEN, BROKEN_MESSAGE } from "./inputs.mjs";

const folder = folderWith({
  "a.mlir": BROKEN,
  "long.mlir": `${BROKEN}// ${randomBytes(4000).toString("hex")}\n`,
});
const start = (t, ...args) => startServer(t, folder, [CLI, ...args, "--port", "0"]);
const opensBroken = (link) => symscope(folder, ["check", link]).stderr.includes(BROKEN_MESSAGE);

test("serve gives the page on loopback, and nothing else", async (t) => {
  const url = await start(t, "serve");
  const get = (path, method) => fetch(url + path, { method });
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  assert.match(await (await get("?embed")).text(), /<title>.*Symscope/);
  assert.equal((await get("symscope.wasm")).headers.get("content-type"), "application/wasm");
  assert.equal((await get("..%2Fcli.js")).status, 403);
  assert.equal((await get("a.mlir")).status, 404);
  assert.equal((await get("%E0%00")).status, 404);
  assert.equal((await get("", "POST")).status, 405);
});

test("a port that is taken is named", async (t) => {
  const { port } = new URL(await start(t, "serve"));
  assert.deepEqual(symscope(folder, `serve --port ${port}`), {
    status: 2,
    stdout: "",
    stderr: `symscope: cannot listen on port ${port}: address already in use\n`,
  });
});

test("open prints a link to the file, on a page that it serves", async (t) => {
  const url = await start(t, "open", "a.mlir");
  assert.ok((await fetch(url)).ok);
  assert.ok(opensBroken(url));
});

test("open gives a long file a short address that forwards to its link", async (t) => {
  const url = await start(t, "open", "long.mlir");
  assert.ok(url.length < 100);
  assert.ok(opensBroken(/url=\.\/(#[^"]+)/.exec(await (await fetch(url)).text())[1]));
});

test("link puts the fragment on --base, and warns of a long one", () => {
  const short = symscope(folder, "link a.mlir --base https://example.org/play/#old");
  assert.match(short.stdout, /^https:\/\/example\.org\/play\/#v1=[\w-]+\n$/);
  assert.equal(short.stderr, "");
  assert.match(symscope(folder, "link long.mlir").stderr, /may get cut off/);
});
