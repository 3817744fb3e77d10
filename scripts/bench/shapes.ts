// Inputs on which a careless algorithm takes quadratic time, or worse.

import type { Options } from "../../wasm/src/api/index.js";
import { times } from "./workloads.js";

export interface Shape {
  name: string;
  /** The largest size. */
  size: number;
  make(size: number): string;
  options?: Options;
  isInvalid?: boolean;
}

const MANY = 100_000;
const HUGE = 50_000_000;

const declarations = (count: number, separator = "\n"): string =>
  times(count, (i) => `func.func private @symbol_${i}()`, separator);
const main = (body: string): string => `func.func @main() {\n${body}  return\n}\n`;

export const SHAPES: Shape[] = [
  { name: "symbols in a table", size: MANY, make: declarations },
  {
    name: "uses of one symbol",
    size: MANY,
    make: (size) => main(times(size, () => "  call @main() : () -> ()\n")),
  },
  {
    name: "blocks in a function",
    size: MANY,
    make: (size) =>
      main(
        `  %c = arith.constant true\n${times(size, (i) => `  cf.cond_br %c, ^b${i}, ^b${i >> 1}\n^b${i}:\n  %v${i} = arith.xori %c, %c : i1\n`)}`,
      ),
  },
  {
    name: "operands of an op",
    size: MANY,
    make: (size) =>
      main(
        `${times(size, (i) => `  %v${i} = arith.constant true\n`)}  "app.use"(${times(size, (i) => `%v${i}`, ", ")}) : (${times(size, () => "i1", ", ")}) -> ()\n`,
      ),
  },
  {
    name: "chunks in a file",
    size: MANY,
    make: (size) => times(size, () => main(""), "// -----\n"),
    options: { splitInputFile: true },
  },
  {
    name: "broken references",
    size: MANY,
    make: (size) =>
      `${declarations(size)}\n${main(times(size, (i) => `  call @symbal_${i}() : () -> ()\n`))}`,
    isInvalid: true,
  },
  {
    name: "chain of private functions",
    size: MANY,
    make: (size) =>
      `${times(size, (i) => `func.func private @f${i}() {\n  call @f${Math.max(i - 1, 0)}() : () -> ()\n  return\n}\n`)}${main(`  call @f${size - 1}() : () -> ()\n`)}`,
  },
  { name: "bytes on one line", size: HUGE, make: (size) => declarations(size / 36, " ") },
  {
    name: "bytes in a dense constant",
    size: HUGE,
    make: (size) =>
      main(
        `  %c = arith.constant dense<[${times(size / 5, (i) => String(100 + (i % 900)), ", ")}]> : tensor<${size / 5}xi32>\n`,
      ),
  },
  {
    // Expanded, the last alias would have 2 ** size leaves. Each is a level of nesting.
    name: "aliases that double",
    size: 500,
    make: (size) =>
      `#a0 = [@main]\n${times(size, (i) => `#a${i + 1} = [#a${i}, #a${i}]\n`)}${main(`  "app.use"() {all = #a${size}} : () -> ()\n`)}`,
  },
];
