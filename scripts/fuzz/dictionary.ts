// The words that libFuzzer inserts whole.

import { builtInSignatures } from "../differential/malformed.js";
import { findFiles } from "../files.js";
import { irSeeds, read } from "./seeds.js";

const LONGEST_WORD = 64;
/** Values at which arithmetic overflows. */
const EDGES = `0 -1 255 65536 2147483647 2147483648 4294967295 4294967296 9223372036854775807
  -9223372036854775808 18446744073709551616 0x7FC00000 1.0e999 0x ?x *x [4]x 4294967296x
  4611686018427387904x i0 i128 i16777215`.split(/\s+/);
const LOG_WORDS = [
  "// -----// IR Dump After ",
  " Failed",
  " //----- //",
  "('func.func' operation: @f)",
];

const found = (texts: string[], pattern: RegExp): string[] =>
  texts.flatMap((text) => text.match(pattern) ?? []);

function irWords(): string[] {
  const chunks = irSeeds();
  return [
    ...builtInSignatures().map(({ name }) => name),
    ...found(
      chunks,
      /[!#][a-z_]+\.[\w.]+<?|\b[a-z_]+[<(]|\b\w+ = (?=[^%a-z])|\b(?:[su]?i|b?f)\d\w*/g,
    ),
    ...["// -----\n", "// expected-error @+1 {{}}", "::@", "private ", "nested ", "^bb0", "{-#"],
  ];
}

function definitionWords(): string[] {
  const formats = findFiles(["core/dialects"], /\.td$/).map(read);
  return [
    ...found([read("core/dialects/prelude.td")], /(?<=^(?:def|class) )\w+<?/gm),
    ...found(formats, /\blet \w+ = |`[^`\w]+`|(?<![\w$])[a-z-]+\(|\b[a-z]+-dict[\w-]*|\)\?|\^/g),
  ];
}

const escaped = (word: string): string =>
  word.replace(/[^ !#-[\]-~]/g, (byte) => `\\x${Buffer.from(byte).toString("hex")}`);

/** In libFuzzer's format. */
export function dictionary(target: string): string {
  const words = target === "definitions" ? definitionWords() : irWords();
  return [...new Set([...words, ...EDGES, ...(target === "timeline" ? LOG_WORDS : [])])]
    .filter((word) => word.length <= LONGEST_WORD)
    .map((word) => `"${escaped(word)}"\n`)
    .join("");
}
