// Random inputs that make MLIR's treatment of affine maps show in its errors.

import { Dice } from "./generate.js";

/** A dimension, a symbol, a number, a negation, or a binary operation. */
type Expr = string | number | [Expr] | [Expr, string, Expr];

const DIMENSIONS = ["i", "j", "k"];
const SYMBOLS = ["m", "n"];
const HEAD = `(${DIMENSIONS.join(", ")})[${SYMBOLS.join(", ")}]`;
const NUMBERS = [0, 1, 1, 2, 2, 2, 3, 4, 4, 6, 8, 12, -1, -2, -4];
const HUGE_NUMBERS = ["9223372036854775807", "4611686018427387904", "4294967296"];
const DIVISIONS = ["floordiv", "floordiv", "ceildiv", "mod", "mod"];

class Expressions {
  /** Most rules need one expression in two places, so earlier ones come back. */
  private readonly earlier: Expr[] = [];

  /** `odd` is the chance, in percent, of overflow or of a dimension where none may stand. */
  constructor(
    private readonly dice: Dice,
    private readonly odd: number,
  ) {}

  any(depth: number): Expr {
    const { dice, earlier } = this;
    if (earlier.length > 0 && dice.percent(15)) return dice.pick(earlier);
    const expr = depth === 0 || dice.percent(10) ? this.leaf() : this.operation(depth - 1);
    earlier.push(expr);
    return expr;
  }

  private leaf(): Expr {
    return this.dice.percent(60) ? this.dice.pick(DIMENSIONS) : this.factor();
  }

  private factor(): Expr {
    const { dice } = this;
    if (dice.percent(this.odd)) return dice.percent(70) ? dice.pick(HUGE_NUMBERS) : this.any(2);
    if (dice.percent(8)) return [this.factor(), dice.pick(["+", "*", "floordiv"]), this.factor()];
    return dice.pick<Expr>(dice.percent(20) ? SYMBOLS : NUMBERS);
  }

  private operation(depth: number): Expr {
    const { dice } = this;
    const [left, factor, kind] = [this.any(depth), this.factor(), dice.below(20)];
    if (kind < 8) return [left, dice.pick(["+", "+", "-"]), this.any(depth)];
    if (kind < 12) return dice.percent(70) ? [left, "*", factor] : [factor, "*", left];
    if (kind < 16) return [left, dice.pick(DIVISIONS), factor];
    if (kind < 17) return [left];
    if (kind < 18) return [[left, "*", factor], dice.pick(DIVISIONS), factor];
    const rounded: Expr = [[left, dice.pick(DIVISIONS), factor], "*", factor];
    return [dice.percent(50) ? left : [this.any(depth), "+", left], "-", rounded];
  }
}

function spell(expr: Expr): string {
  if (!Array.isArray(expr)) return `${expr}`;
  return expr.length === 1
    ? `-${spell(expr[0])}`
    : `(${spell(expr[0])} ${expr[1]} ${spell(expr[2])})`;
}

/** Has the same value, but MLIR may or may not see that. */
function commute(dice: Dice, expr: Expr): Expr {
  if (!Array.isArray(expr) || expr.length === 1) return expr;
  const [left, operator, right] = [commute(dice, expr[0]), expr[1], commute(dice, expr[2])];
  const swaps = "+*".includes(operator) && dice.percent(50);
  return swaps ? [right, operator, left] : [left, operator, right];
}

function evaluate(expr: Expr, inputs: Record<string, number>): number {
  if (!Array.isArray(expr)) return typeof expr === "number" ? expr : (inputs[expr] ?? 0);
  if (expr.length === 1) return -evaluate(expr[0], inputs);
  const [a, operator, b] = [evaluate(expr[0], inputs), expr[1], evaluate(expr[2], inputs)];
  if (operator === "+") return a + b;
  if (operator === "-") return a - b;
  if (operator === "*") return a * b;
  if (operator === "ceildiv") return Math.ceil(a / b);
  return operator === "mod" ? a - Math.floor(a / b) * b : Math.floor(a / b);
}

const map = (expr: Expr): string => `affine_map<${HEAD} -> (${spell(expr)})>`;
const define = (type: string): string => `%v = "x.def"() : () -> ${type}\n`;
const usedAs = (defined: string, used: string): string =>
  `${define(`tensor<f32, ${defined}>`)}"x.use"(%v) : (tensor<f32, ${used}>) -> ()`;

/** The error quotes a map and a set. */
export function printedCase(seed: number): string {
  const dice = new Dice(seed);
  const expressions = new Expressions(dice, 3);
  const constraints = dice.upTo(2, () =>
    [spell(expressions.any(2)), dice.pick([">=", "<=", "=="]), spell(expressions.any(1))].join(" "),
  );
  return usedAs(map(expressions.any(4)), `affine_set<${HEAD} : (${constraints.join(", ")})>`);
}

/** Valid if two spellings give one map. */
export function equalityCase(seed: number): string {
  const dice = new Dice(seed);
  const expr = new Expressions(dice, 0).any(4);
  return usedAs(map(expr), map(commute(dice, expr)));
}

/** Valid if a layout is strided, with no static stride other than those it is cast to. */
export function stridesCase(seed: number): string {
  const dice = new Dice(seed);
  const expr = new Expressions(dice, 0).any(3);
  const at = (point: Record<string, number>): number => evaluate(expr, { m: 5, n: 7, ...point });
  const guess = (value: number): string =>
    Number.isInteger(value) && dice.percent(80) ? `${value + Number(dice.percent(15))}` : "?";
  const strides = DIMENSIONS.map((name) => guess(at({ [name]: 1 }) - at({})));
  const from = `memref<2x3x4xf32, ${map(expr)}>`;
  const to = `memref<2x3x4xf32, strided<[${strides.join(", ")}], offset: ${guess(at({}))}>>`;
  return `${define(from)}%w = memref.cast %v : ${from} to ${to}`;
}
