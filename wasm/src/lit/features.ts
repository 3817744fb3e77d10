// The conditions of REQUIRES, UNSUPPORTED and XFAIL lines, such as `asserts && !system-windows`.

import { UserError } from "./user-error.js";

const TOKEN = /&&|\|\||(?:[-+=.\w]|\{\{.+?\}\})+|\S/g;
const FEATURE = /^(?:[-+=.\w]|\{\{.)/;
const MAX_LENGTH = 1000;

/** Features come from a lit.cfg, which is a program. Without one, lit has only `true`. */
export function holds(condition: string): boolean {
  if (condition.length > MAX_LENGTH) {
    throw new UserError("a condition is longer than the limit of 1,000 characters");
  }
  const tokens: string[] = condition.match(TOKEN) ?? [];
  const accept = (token: string): boolean => tokens[0] === token && tokens.shift() === token;
  const refuse = (): never => {
    throw new UserError(`lit cannot read the condition "${condition}"`);
  };
  const listOf = (operator: string, item: () => boolean): boolean[] => {
    const values = [item()];
    while (accept(operator)) values.push(item());
    return values;
  };
  const either = (): boolean =>
    listOf("||", () => !listOf("&&", operand).includes(false)).includes(true);
  const operand = (): boolean => {
    if (accept("!")) return !operand();
    if (accept("(")) {
      const value = either();
      return accept(")") ? value : refuse();
    }
    const feature = tokens.shift() ?? "";
    return FEATURE.test(feature) ? feature === "true" : refuse();
  };
  const value = either();
  return tokens.length === 0 ? value : refuse();
}
