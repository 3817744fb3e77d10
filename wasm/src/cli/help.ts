import { COMMANDS, type Command, flagsOf, readsIr } from "./commands.js";

const FILE_NOTE =
  "A FILE may also be a share link, or - for standard input. Flags take one dash or two.";

export function usage({ name, operands }: Command): string {
  return ["symscope", name, ...operands].join(" ");
}

export function generalHelp(): string[] {
  return [
    "Symscope verifies MLIR and explains its symbols.",
    "",
    "Usage: symscope COMMAND [FLAG...]",
    "",
    ...COMMANDS.flatMap(({ name, summary, example }) => [
      `  ${name.padEnd(16)}${summary}`,
      `  ${"".padEnd(16)}  symscope ${name} ${example}`,
    ]),
    "",
    FILE_NOTE,
    "symscope COMMAND --help lists a command's flags, and symscope --version gives the version.",
    "Exit status: 0 success, 1 errors in the IR or failed tests, 2 a wrong call or an unreadable file.",
  ];
}

export function commandHelp(command: Command): string[] {
  const flags = Object.entries(flagsOf(command)).flatMap(([name, { value = "", help }]) => [
    `  --${name} ${typeof value === "string" ? value : value.join("|")}`.trimEnd(),
    `        ${help}${typeof value === "string" ? "" : `; ${value[0]} by default`}`,
  ]);
  return [
    `Usage: ${usage(command)} [FLAG...]`,
    "",
    `${command.summary}.`,
    ...(readsIr(command) ? [FILE_NOTE] : []),
    "",
    "Flags:",
    ...flags,
    "",
    "Example:",
    `  symscope ${command.name} ${command.example}`,
  ];
}
