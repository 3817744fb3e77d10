// Small random mistakes in real programs. Most keep the syntax whole, so as to reach the verifiers.

import type { Dice } from "./generate.js";

type Mutation = (dice: Dice, source: string) => string;

const SCALARS = ["i1", "i8", "i16", "i32", "i64", "ui8", "si32", "index", "f16", "f32", "f64"];
const OTHER_TYPES = [
  "tensor<*xf32>",
  "memref<*xf32>",
  "vector<4xf32>",
  "complex<f32>",
  "!llvm.ptr",
];
const NUMBERS = ["0", "1", "2", "3", "4", "7", "-1"];
const SCALAR = /(?<![\w.%@#^$-])(?:[su]?i\d+|b?f\d+|index)\b|(?<=x)(?:[su]?i\d+|b?f\d+|index)\b/g;
const SHAPED = /\b(?:tensor|memref|vector)<(?:[^<>]|<(?:[^<>]|->)*>)*>/g;
const SIZE = /(?<=[<x])(?:\d+|\?|\[\d+\])x/g;
const NUMBER = /(?<![\w.%@#^$])-?\d+\b/g;
const VALUE = /%[\w$.]+/g;
const OP_NAME = /(?<![\w#!%@.])[a-z_]+\.[\w.]+/g;
const LIST_ITEM = /, (?:[^,()[\]{}<>\n]|<[^<>\n]*>|\[[^[\]\n]*\])+(?=[,)\]}>]| :)/g;
const TOKEN = /[%@^#!]?[\w$.]+|"[^"\n]*"|->|\S/g;

const found = (source: string, pattern: RegExp): string[] => source.match(pattern) ?? [];

function replaceOne(
  dice: Dice,
  source: string,
  pattern: RegExp,
  by: (old: string) => string,
): string {
  const matches = [...source.matchAll(pattern)];
  if (matches.length === 0) return source;
  const { index, 0: old } = dice.pick(matches);
  return source.slice(0, index) + by(old) + source.slice(index + old.length);
}

function otherType(dice: Dice, type: string): string {
  return dice.pick([
    () => replaceOne(dice, type, SCALAR, () => dice.pick(SCALARS)),
    () => replaceOne(dice, type, SIZE, () => dice.pick(["1x", "2x", "3x", "8x", "?x", "[4]x"])),
    () => replaceOne(dice, type, SIZE, () => dice.pick(["1x", "5x", "?x"])),
    () => replaceOne(dice, type, SIZE, (old) => dice.pick(["", old + old])),
    () => replaceOne(dice, type, NUMBER, () => dice.pick(NUMBERS)),
    () => type.replace(/^\w+(?=<)/, dice.pick(["tensor", "memref", "vector"])),
    () => dice.pick([...SCALARS, ...OTHER_TYPES]),
  ])();
}

/** Changes a type wherever it is written, so that each value still has one type. */
const retype: Mutation = (dice, source) => {
  const shaped = found(source, SHAPED);
  if (shaped.length > 0 && dice.percent(80)) {
    const type = dice.pick(shaped);
    return source.replaceAll(type, otherType(dice, type));
  }
  const [old, other] = [dice.pick(SCALARS), dice.pick([...SCALARS, ...OTHER_TYPES])];
  return source.replace(new RegExp(`(?<=[ (])${old}\\b`, "g"), other);
};

const likeAnother =
  (pattern: RegExp): Mutation =>
  (dice, source) =>
    replaceOne(dice, source, pattern, () => dice.pick(found(source, pattern)));

const MUTATIONS: Mutation[] = [
  retype,
  retype,
  retype,
  (dice, source) => replaceOne(dice, source, SHAPED, (type) => otherType(dice, type)),
  (dice, source) => replaceOne(dice, source, SCALAR, () => dice.pick(SCALARS)),
  (dice, source) => replaceOne(dice, source, NUMBER, () => dice.pick(NUMBERS)),
  (dice, source) => replaceOne(dice, source, NUMBER, (old) => String(Number(old) + 1)),
  (dice, source) => replaceOne(dice, source, LIST_ITEM, (old) => dice.pick(["", old + old])),
  (dice, source) => replaceOne(dice, source, /(?<=\n).*\n/g, (old) => dice.pick(["", old + old])),
  (dice, source) => replaceOne(dice, source, TOKEN, () => ""),
  likeAnother(VALUE),
  likeAnother(OP_NAME),
  likeAnother(/@[\w$.]+/g),
  likeAnother(/\b[ds]\d\b/g),
  likeAnother(/"\w*"/g),
];

/** The source unchanged, if no mutation applies to it. */
export function mutate(dice: Dice, source: string): string {
  const TRIES = 20;
  let mutant = source;
  for (let i = 0; i < TRIES && mutant === source; i++) mutant = dice.pick(MUTATIONS)(dice, source);
  return mutant;
}
