// Chromium and a static host for the built page, shared by its tests, its benchmark and its screenshot.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { tool } from "../tools.js";

/** The page must work under any path, so it is never tried at the root. */
const BASE = "/some/sub-path/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export interface Host {
  url: string;
  /** Changes what is served. Throwing drops the connection, as a network that is down does. */
  alter: (name: string, content: Buffer) => Buffer | string;
  close(): void;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? tool("chromium") });
}

export async function hostPage(): Promise<Host> {
  const server = createServer(async ({ url = "" }, response) => {
    const { pathname } = new URL(url, host.url);
    const name = pathname.slice(BASE.length) || "index.html";
    const content =
      pathname.startsWith(BASE) && (await readFile(`dist/web/${name}`).catch(() => null));
    if (!content) return response.writeHead(404).end();
    try {
      const body = host.alter(name, content);
      return response
        .writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" })
        .end(body);
    } catch {
      return response.destroy();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host: Host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`,
    alter: (_name, content) => content,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
