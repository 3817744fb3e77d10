import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "./command.js";

/** Without --no-remove, apt may make room for a package by removing the user's Node. */
export const APT_INSTALL = ["install", "-y", "--no-install-recommends", "--no-remove"];

const ACORN_PLACEHOLDER = `Package: node-acorn-placeholder
Version: 1
Architecture: all
Provides: node-acorn (= 8.8.1)
Maintainer: Symscope
Description: lets emscripten install beside a Node that is not the distribution's
`;

/** Throws if it fails. */
export function aptInstall(packages: string[]): void {
  try {
    aptGet(["update"]);
  } catch {
    // One unreachable source fails the update, though it may hold nothing that we need.
  }
  if (packages.includes("emscripten") && !canInstall("node-acorn")) installWithoutAcorn(packages);
  else aptGet([...APT_INSTALL, ...packages]);
}

/**
 * The emscripten package depends on node-acorn, which a nodejs package from elsewhere may fail to
 * satisfy. Acorn only minifies JavaScript glue, of which a standalone module has none.
 */
function installWithoutAcorn(packages: string[]): void {
  console.error("node-acorn does not fit this Node: the empty node-acorn-placeholder stands in.");
  const folder = mkdtempSync(join(tmpdir(), "symscope-apt-"));
  const [contents, deb] = [join(folder, "contents"), join(folder, "placeholder.deb")];
  try {
    mkdirSync(join(contents, "DEBIAN"), { recursive: true });
    for (const path of [folder, contents, join(contents, "DEBIAN")]) chmodSync(path, 0o755);
    writeFileSync(join(contents, "DEBIAN/control"), ACORN_PLACEHOLDER);
    run("dpkg-deb", ["--root-owner-group", "--build", contents, deb]);
    aptGet([...APT_INSTALL, deb, ...packages]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function canInstall(name: string): boolean {
  return spawnSync("apt-get", ["--simulate", ...APT_INSTALL, name]).status === 0;
}

function aptGet(args: string[]): void {
  const command = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-q", ...args];
  if (process.getuid?.() === 0) run("env", command);
  else run("sudo", [...(process.stdin.isTTY ? [] : ["--non-interactive"]), "env", ...command]);
}
