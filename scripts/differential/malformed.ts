// Ops in generic form that break their own signatures, for the verifiers to meet unguarded.

import { readFileSync } from "node:fs";
import type { Engine } from "../../wasm/src/api/index.js";
import { findFiles } from "../files.js";
import type { Dice } from "./generate.js";

const TYPES = `i1; i32; index; f32; complex<f32>; tensor<f32>; tensor<4x?xf32>; tensor<*xi8>;
  memref<f32>; memref<4x8xf32>; memref<*xf32>; vector<f32>; vector<4xi1>; vector<2x[4]xf32>;
  !llvm.ptr; !llvm.struct<(i32)>; !async.token; !x.unknown; tensor<4x!x.unknown>; () -> ()`.split(
  /;\s+/,
);
const ATTRIBUTES = `unit; true; 0; -1; 7 : i32; 1 : index; 1.5 : f32; "a"; @a; @a::@b; []; [0, 1];
  [[0], []]; ["a"]; [{}]; [@a]; array<i32>; array<i32: 1, -1>; array<i64>; array<i64: 0, 9>;
  array<i1: true>; dense<1> : tensor<2xi64>; dense<> : tensor<0xi32>; affine_map<() -> ()>;
  affine_map<(d0)[s0] -> (d0, s0)>; [affine_map<(d0) -> (d0)>]; affine_set<(d0) : (d0 >= 0)>; i32;
  memref<2xf32>; (i32) -> i32; !llvm.func<void ()>; #x.unknown`.split(/;\s+/);
const REGIONS = [
  "{}",
  "{ ^bb0: }",
  '{ "x.end"() : () -> () }',
  '{ ^bb0(%a: index): "x.end"(%a) : (index) -> () }',
];

export interface Signature {
  name: string;
  /** The names of its operands and attributes. */
  fields: string[];
  results: number;
  regions: number;
}

/** Every op that has a built-in definition. */
export function builtInSignatures(): Signature[] {
  return findFiles(["core/dialects"], /([^/]+)\/\1\.td$/).flatMap((path) =>
    Array.from(
      readFileSync(path, "utf8").matchAll(/^def \w+ : Op<\w+,\s+"(.*?)"(.*?)(?=^\S)/gms),
      ([, mnemonic, body = ""]) => {
        const list = (name: string): string =>
          new RegExp(`let ${name} = (.*?);`, "s").exec(body)?.[1] ?? "";
        const count = (name: string): number => (list(name) ? list(name).split(/,\s/).length : 0);
        return {
          name: `${path.split("/").at(-2)}.${mnemonic}`,
          fields: list("arguments").match(/(?<=:\$)\w+/g) ?? [],
          results: count("results"),
          regions: count("regions"),
        };
      },
    ),
  );
}

const repeated = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** The op with parts at random, in about the numbers that it wants. */
export function randomForm(dice: Dice, { name, fields, results, regions }: Signature): string {
  const about = (count: number): number => (dice.percent(75) ? count : dice.below(count + 2));
  const usual = dice.pick(TYPES);
  const type = (): string => (dice.percent(70) ? usual : dice.pick(TYPES));
  const operands = repeated(dice.below(Math.min(fields.length, 6) + 2), type);
  const attributes = fields
    .filter(() => dice.percent(50))
    .map((field) => `${field} = ${dice.pick(ATTRIBUTES)}`);
  const bodies = repeated(about(regions), () => dice.pick(REGIONS)).join(", ");
  return [
    ...operands.map((each, i) => `%${i} = "x.value"() : () -> (${each})`),
    `"${name}"(${operands.map((_, i) => `%${i}`)}) ${bodies && `(${bodies})`} {${attributes.join(", ")}}`,
    `  : (${operands.join(", ")}) -> (${repeated(about(results), type).join(", ")})`,
  ].join("\n");
}

/** The valid chunks of the file tests, in generic form and without aliases. */
export function genericPrograms(engine: Engine): string[] {
  return (
    findFiles(["tests/mlir/dialects"], /\.mlir$/)
      .flatMap((path) => readFileSync(path, "utf8").split(/^\/\/ -----.*\n/m))
      .map((chunk) =>
        engine.print(chunk, { generic: true, localScope: true, unknownOps: "generic" }),
      )
      .flatMap(({ ok, text }) => (ok ? text : []))
      // MLIR cannot read back the type of a graph.
      .filter((text) => !text.includes('"spirv.ARM.Graph"'))
  );
}

/** Splits at the commas that are in no brackets. */
function items(list: string): string[] {
  const found = [""];
  let depth = 0;
  for (const [piece] of list.matchAll(/->|>=|"[^"]*"|, |./g)) {
    depth += Number(/^[<([{]$/.test(piece)) - Number(/^[>)\]}]$/.test(piece));
    if (piece === ", " && depth === 0) found.push("");
    else found[found.length - 1] += piece;
  }
  return list ? found : [];
}

const FLAT_OP =
  /^ *(?<results>%\S+ = )?(?<name>"[\w.]+")\((?<operands>.*?)\)(?: <\{(?<properties>.*)\}>)? : \((?<types>.*?)\) -> (?<type>.*)$/gm;

/** One op of a valid program in generic form loses, gains or changes one part, and still parses. */
export function damage(dice: Dice, program: string): string {
  const ops = [...program.matchAll(FLAT_OP)];
  if (ops.length === 0) return program;
  const { 0: old, index, groups = {} } = dice.pick(ops);
  const [operands, types] = [items(groups.operands ?? ""), items(groups.types ?? "")];
  const properties = items(groups.properties ?? "");
  const [operand, property, other] = [
    dice.below(operands.length + 1),
    dice.below(properties.length + 1),
    dice.pick(TYPES),
  ];
  let [results, type, stand] = [groups.results ?? "", groups.type, ""];
  dice.pick([
    () => [operands.splice(operand, 1), types.splice(operand, 1)],
    () => [operands.splice(operand, 0, "%other"), types.splice(operand, 0, other)],
    () => [operands.splice(operand, 1, "%other"), types.splice(operand, 1, other)],
    () => properties.splice(property, 1),
    () =>
      properties.splice(
        property,
        1,
        `${properties[property]?.split(" ")[0] ?? "x"} = ${dice.pick(ATTRIBUTES)}`,
      ),
    () => {
      stand = `${results}"x.value"() : () -> ${type}\n`;
      [results, type] = ["", dice.pick(["()", `(${other})`])];
    },
    // The op goes, which may leave its block without a terminator.
    () => (groups.name = '"x.instead"'),
  ])();
  const op = `${results}${groups.name}(${operands.join(", ")}) {${properties.join(", ")}} : (${types.join(", ")}) -> ${type}`;
  const lines = `%other = "x.value"() : () -> (${other})\n${stand}${op}`;
  return program.slice(0, index) + lines + program.slice(index + old.length);
}
