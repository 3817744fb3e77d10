// Where every npm script starts. It is plain JavaScript because it runs before the packages
// that TypeScript needs are installed. The tasks themselves are in tasks.ts.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} path */
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});
const locked = readJson("package-lock.json").packages;
const isInstalled = Object.keys(locked[""].devDependencies)
  .map((name) => `node_modules/${name}`)
  .every((folder) => readJson(`${folder}/package.json`).version === locked[folder].version);

if (!isInstalled) {
  const command = "npm ci --include=dev --ignore-scripts --global=false";
  console.error(`Installing the npm packages: ${command}`);
  if (spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status !== 0) process.exit(1);
}

const { register } = await import("tsx/esm/api");
register();
await import("./tasks.js");
