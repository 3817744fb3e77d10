// The programs that npm cannot provide. One that is on PATH is used as it is.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { APT_INSTALL, aptInstall } from "./apt.js";
import { TaskError } from "./command.js";

interface Tool {
  /** Any one of these will do: names on PATH, or full paths. */
  programs: string[];
  apt: string[];
  /** Where Ubuntu's packages differ from Debian's. */
  ubuntu?: string[];
  brew: string;
}

const TOOLS = {
  emscripten: { programs: ["emcmake"], apt: ["emscripten"], brew: "emscripten" },
  cmake: { programs: ["cmake"], apt: ["cmake"], brew: "cmake" },
  make: { programs: ["ninja", "make"], apt: ["make"], brew: "ninja" },
  cc: { programs: ["cc"], apt: ["gcc", "libc6-dev"], brew: "llvm" },
  git: { programs: ["git"], apt: ["git"], brew: "git" },
  chromium: {
    programs: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ],
    apt: ["chromium"],
    ubuntu: ["chromium-browser"],
    brew: "google-chrome",
  },
  firefox: {
    programs: ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    apt: ["firefox-esr"],
    ubuntu: ["firefox"],
    brew: "firefox",
  },
  // Each release of these two judges code differently, so the one that CI has comes first.
  "clang-format": {
    programs: ["clang-format-14", "clang-format"],
    apt: ["clang-format-14"],
    brew: "clang-format",
  },
  "clang-tidy": { programs: ["clang-tidy-14", "clang-tidy"], apt: ["clang-tidy-14"], brew: "llvm" },
  clang: {
    programs: ["clang-14", "/opt/homebrew/opt/llvm/bin/clang", "/usr/local/opt/llvm/bin/clang"],
    apt: ["clang-14"],
    brew: "llvm",
  },
  // Clang's sanitizer and fuzzer libraries, which Debian packages apart from it.
  libfuzzer: {
    programs: ["/usr/lib/clang/14/lib/linux", "/opt/homebrew/opt/llvm", "/usr/local/opt/llvm"],
    apt: ["libclang-rt-14-dev"],
    brew: "llvm",
  },
  "llvm-tblgen": { programs: ["llvm-tblgen-22"], apt: ["llvm-22"], brew: "llvm@22" },
  // A folder: MLIR's own .td files.
  "mlir-records": {
    programs: ["/usr/lib/llvm-22/include/mlir", "/opt/homebrew/opt/llvm@22/include/mlir"],
    apt: ["libmlir-22-dev"],
    brew: "llvm@22",
  },
  // Its folder also holds FileCheck, `not` and `count`, and mlir-opt under its plain name.
  lit: {
    programs: ["/usr/lib/llvm-22/bin/lit", "/opt/homebrew/opt/llvm@22/bin/lit"],
    apt: ["llvm-22-tools"],
    brew: "llvm@22",
  },
  "mlir-opt": { programs: ["mlir-opt-22"], apt: ["mlir-22-tools"], brew: "llvm@22" },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;

function findProgram(program: string): string | undefined {
  const folders = program.startsWith("/") ? [""] : (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** The tool's full path, if it is installed. */
export function findTool(name: ToolName): string | undefined {
  return TOOLS[name].programs.map(findProgram).find(Boolean);
}

/** The tool's full path, after installing it if need be. */
export function tool(name: ToolName): string {
  installTools([name]);
  const path = findTool(name);
  if (!path) throw new TaskError(`${name} was installed, but is not on PATH.`);
  return path;
}

/** Installs those that are missing through apt, or else throws with the command to run. */
export function installTools(names: ToolName[]): void {
  const missing = names.filter((name) => !findTool(name));
  if (missing.length === 0) return;
  const tools: Tool[] = missing.map((name) => TOOLS[name]);
  const packages = tools.flatMap(({ apt, ubuntu }) => (ubuntu && isUbuntu() ? ubuntu : apt));
  const install = [...APT_INSTALL, ...packages];
  const advice = new TaskError(
    [
      `Missing: ${missing.join(", ")}. Install with one of these commands, then try again.`,
      `  Debian, Ubuntu:  sudo apt-get update && sudo apt-get ${install.join(" ")}`,
      `  macOS:           brew install ${[...new Set(tools.map(({ brew }) => brew))].join(" ")}`,
    ].join("\n"),
  );
  if (!findProgram("apt-get")) throw advice;

  console.error(`Missing: ${missing.join(", ")}. Installing with apt-get: ${packages.join(" ")}`);
  try {
    aptInstall(packages);
  } catch {
    throw advice;
  }
}

function isUbuntu(): boolean {
  const release = "/etc/os-release";
  return existsSync(release) && /^ID="?ubuntu/m.test(readFileSync(release, "utf8"));
}
