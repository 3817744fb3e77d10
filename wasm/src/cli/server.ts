// Serves the built page, on loopback only.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { causeOf, UserError } from "../lit/index.js";

const HOST = "127.0.0.1";
/** The browser keeps drafts and lesson progress by port, so the same one is tried first. */
const DEFAULT_PORT = 8642;
export const DEFAULT_URL = `http://${HOST}:${DEFAULT_PORT}/`;

/** This module is bundled into dist/, beside the page. */
const PAGE_FOLDER = fileURLToPath(new URL("./web/", import.meta.url));

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

interface Reply {
  status: number;
  body: string | Buffer;
  extension?: string;
}

/** Gives the page's URL. `extraPages` are HTML by path. Port 0 is any free one. */
export async function servePage(
  port?: number,
  extraPages = new Map<string, string>(),
): Promise<string> {
  if (!existsSync(join(PAGE_FOLDER, "index.html"))) {
    throw new UserError("the page is not built: run npm run build");
  }
  const server = createServer(async (request, response) => {
    const { status, body, extension = "" } = await answer(request, extraPages);
    response.writeHead(status, {
      "Content-Type": CONTENT_TYPES[extension] ?? "text/plain; charset=utf-8",
      "Content-Length": Buffer.byteLength(body),
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
    });
    response.end(body);
  });
  const listen = (number: number): Promise<unknown> =>
    once(server.listen(number, HOST), "listening");
  await listen(port ?? DEFAULT_PORT).catch((error: unknown) => {
    if (port === undefined) return listen(0);
    throw new UserError(`cannot listen on port ${port}: ${causeOf(error)}`);
  });
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}

async function answer(
  { method, url = "/" }: IncomingMessage,
  extraPages: Map<string, string>,
): Promise<Reply> {
  if (method !== "GET" && method !== "HEAD") return { status: 405, body: "Method not allowed\n" };
  const extra = extraPages.get(url);
  if (extra) return { status: 200, body: extra, extension: ".html" };
  try {
    const name = decodeURIComponent(url.split("?")[0] ?? "").replace(/\/$/, "/index.html");
    const path = join(PAGE_FOLDER, name);
    if (!path.startsWith(PAGE_FOLDER)) return { status: 403, body: "Forbidden\n" };
    return { status: 200, body: await readFile(path), extension: extname(path) };
  } catch {
    return { status: 404, body: "Not found\n" };
  }
}
