// Random floats, integers and dense literals of every type, printed by us and by mlir-opt.

import assert from "node:assert/strict";
import { test } from "node:test";
import "../support/internals.mjs";
import { engine } from "../support/symbols.mjs";

const { Dice } = await import("../../scripts/differential/generate.ts");
const { askMlirOpt } = await import("../../scripts/differential/mlir-opt.ts");

const COUNT = Number(process.env.CASES ?? 200);
const FLOATS = `f16 bf16 tf32 f32 f64 f80 f128 f8E5M2 f8E4M3 f8E3M4 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ
  f8E4M3B11FNUZ f8E8M0FNU f6E2M3FN f6E3M2FN f4E2M1FN`.split(/\s+/);
const INTEGERS = "i1 ui1 i3 si7 i8 ui8 i19 i32 i64 ui64 si64 index i65 ui65 i128 si200".split(" ");

const dice = new Dice(1);
const several = (count, make) => Array.from({ length: count }, make);
const digits = (count) => several(count, () => dice.below(10)).join("");
const widthOf = (type) => ({ tf32: 19, index: 64 })[type] ?? Number(/\d+/.exec(type)[0]);

/** Runs of equal bits are likely, so that the ends of each range come up. */
function bits(width) {
  const flips = dice.pick([3, 15, 50]);
  let bit = dice.below(2);
  const next = () => {
    bit ^= Number(dice.percent(flips));
    return bit;
  };
  return BigInt(`0b${several(width, next).join("")}`);
}

function float(type) {
  if (dice.percent(30)) {
    // An f80 stores its leading one, which MLIR's answer is arbitrary without.
    const leadingOne = type === "f80" ? (1n << 64n) | (1n << 63n) : 0n;
    return `0x${(bits(widthOf(type)) | leadingOne).toString(16)}`;
  }
  const sign = type !== "f8E8M0FNU" && dice.percent(30) ? "-" : "";
  // Past a double's range, mlir-opt makes nonsense of a type that has neither infinity nor NaN.
  const reach = widthOf(type) < 8 ? 290 : 330;
  const exponent = dice.below(dice.pick([2, 10, 50, reach])) * dice.pick([1, -1]);
  const fraction = digits(dice.pick([0, 1, 3, 6, 9, 17, 40]));
  return `${sign}${digits(dice.pick([1, 1, 3, 9]))}.${fraction}${dice.pick(["", `e${exponent}`])}`;
}

function integer(type) {
  const width = widthOf(type);
  const isSigned =
    type === "index" || type.startsWith("s") || (type[0] === "i" && dice.percent(50));
  const value = isSigned ? BigInt.asIntN(width, bits(width)) : bits(width);
  return value >= 0n && dice.percent(30) ? `0x${value.toString(16)}` : `${value}`;
}

function nested([size, ...inner], make) {
  return size === undefined ? make() : `[${several(size, () => nested(inner, make)).join(", ")}]`;
}

function dense(type, number) {
  const isComplex = type !== "index" && widthOf(type) > 1 && dice.percent(15);
  const fresh = isComplex ? () => `(${number(type)}, ${number(type)})` : () => number(type);
  const same = fresh();
  const element = dice.percent(20) ? () => same : fresh;
  const shape = dice.pick([[], [1], [3], [2, 1, 2], [17], [10, 10], [101], [3, 40]]);
  const elementType = isComplex ? `complex<${type}>` : type;
  const literal = dice.percent(10) ? same : nested(shape, element);
  return `dense<${literal}> : tensor<${[...shape, elementType].join("x")}>`;
}

function sparse(type, number) {
  const count = dice.pick([1, 2, 20, 101]);
  const indices = nested([count, 2], () => dice.below(4));
  return `sparse<${indices}, ${nested([count], () => number(type))}> : tensor<4x4x${type}>`;
}

function compare(source) {
  const [theirs] = askMlirOpt([source]);
  assert.deepEqual(theirs.errors, []);
  const ours = engine.print(source, { generic: true });
  assert.deepEqual(ours.diagnostics, []);
  const [written, expected, actual] = [`\n${source}`, theirs.output, ours.text.trim()].map((text) =>
    text.split("\n"),
  );
  for (const [i, line] of expected.entries()) {
    assert.equal(actual[i], line, `${written[i]}\n${line}\n${actual[i]}`);
  }
  return theirs.output;
}

for (const type of [...FLOATS, ...INTEGERS]) {
  test(type, () => {
    const number = FLOATS.includes(type) ? float : integer;
    const isWholeBytes = widthOf(type) % 8 === 0 && type !== "index";
    const values = [
      ...several(COUNT, () => `${number(type)} : ${type}`),
      ...several(COUNT / 10, () => dense(type, number)),
      ...several(COUNT / 50, () => sparse(type, number)),
      ...several(
        isWholeBytes ? COUNT / 10 : 0,
        () => `array<${type}: ${number(type)}, ${number(type)}>`,
      ),
    ];
    const output = compare(values.map((value) => `"a.b"() {v = ${value}} : () -> ()`).join("\n"));
    // What was printed as bytes is read again, as one element and as a few too.
    const asBytes = output.split("\n").filter((line) => line.includes('dense<"0x'));
    const size = Math.ceil(widthOf(type) / 8);
    const short = [1, 2].map(
      (count) =>
        `"a.b"() {v = dense<"0x01${"00".repeat(size * count - 1)}"> : tensor<2x${type}>} : () -> ()`,
    );
    compare([...asBytes, ...(widthOf(type) > 1 ? short : [])].join("\n"));
  });
}
