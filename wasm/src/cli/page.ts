// The commands that lead to the page: `link`, `open` and `serve`.

import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import type { Engine } from "../api/index.js";
import type { Arguments } from "../lit/index.js";
import { UserError } from "../lit/index.js";
import {
  encodeLink,
  isLink,
  LinkError,
  MAX_URL_LENGTH,
  SAFE_LINK_LENGTH,
  type SharedState,
} from "../shared/index.js";
import { readInput } from "./input.js";
import { EXIT, type ExitStatus, print, tell } from "./output.js";
import { DEFAULT_URL, servePage } from "./server.js";

export async function link(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const base = args.value("base") ?? DEFAULT_URL;
  if (!/^(?:https?|file):/.test(base) || !URL.canParse(base)) {
    throw new UserError(
      `--base takes a URL such as https://example.org/symscope/, but got "${base}"`,
    );
  }
  const { href } = new URL(await fragmentFor(engine, args), base);
  print([href]);
  if (href.length > SAFE_LINK_LENGTH) {
    const advice = namesLessons(args) ? "put it on a web page" : "symscope reduce shrinks a repro";
    tell(`at ${href.length} characters this link may get cut off; ${advice}`);
  }
  return EXIT.ok;
}

export async function serve(_: Engine, args: Arguments): Promise<ExitStatus> {
  announce(await servePage(readPort(args)));
  return EXIT.ok;
}

export async function open(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const port = readPort(args);
  const fragment = await fragmentFor(engine, args);
  // A long link fits neither a terminal nor a command line, so a short address forwards to it.
  const shortcut = `open-${randomUUID()}`;
  const forward = `<!doctype html><meta http-equiv="refresh" content="0; url=./${fragment}">`;
  const base = await servePage(port, new Map([[`/${shortcut}`, forward]]));
  const url = base + (fragment.length > SAFE_LINK_LENGTH ? shortcut : fragment);
  announce(url);
  if (process.stdout.isTTY) launchBrowser(url);
  return EXIT.ok;
}

async function fragmentFor(engine: Engine, args: Arguments): Promise<string> {
  if (namesLessons(args)) {
    const state = await (await import("./hand-out.js")).courseOf(engine, args);
    return encodeOr(new UserError("these lessons are too large for a link"), state);
  }
  const [, extra] = args.operands;
  if (extra !== undefined)
    throw new UserError(`unexpected argument "${extra}"; only lessons can share a link`);
  if (args.isOn("solutions")) throw new UserError("--solutions is for lessons");
  const {
    source,
    view,
    course,
    options: { anchor, strict: _, ...options },
  } = await readInput(engine, args);
  const tooLarge = new UserError(
    `${source.name} is too large for a link; symscope reduce shrinks a repro`,
  );
  return encodeOr(tooLarge, { source: source.text, options, anchor, view, course });
}

function namesLessons({ operands }: Arguments): boolean {
  return operands.every(
    (operand) => !isLink(operand) && /\.ya?ml$|#lesson\/[\w-]+$/i.test(operand),
  );
}

async function encodeOr(tooLarge: UserError, state: SharedState): Promise<string> {
  const fragment = await encodeLink(state).catch((error: unknown) => {
    throw error instanceof LinkError ? tooLarge : error;
  });
  if (fragment.length > MAX_URL_LENGTH) throw tooLarge;
  return fragment;
}

function readPort(args: Arguments): number | undefined {
  const port = args.value("port");
  if (port === undefined) return undefined;
  if (/^\d+$/.test(port) && Number(port) <= 65535) return Number(port);
  throw new UserError(`--port takes a number from 0 to 65535, but got "${port}"`);
}

function announce(url: string): void {
  print([url]);
  if (process.stderr.isTTY) tell("serving the playground; Ctrl+C stops it");
}

function launchBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => tell("found no browser to start; open the address above"))
    .unref();
}
