// Helpers for tests of users' definitions, all in the dialect `d`.
import { load } from "symscope";

export const engine = await load();
export const DIALECT = 'def D : Dialect { let name = "d"; }\n';

/** The dialect, and the op `d.op` with that body and those traits. */
export const op = (body, traits = "") =>
  `${DIALECT}def D_TheOp : Op<D, "op", [${traits}]> { ${body} }\n`;

export const diagnose = (definitions, source = "", options = {}) =>
  engine.check(source, { definitions, ...options }).diagnostics;

export const messages = (...inputs) => diagnose(...inputs).map(({ message }) => message);

/** Each diagnostic about the definitions, as its severity and the text that it underlines. */
export const marked = (definitions) =>
  diagnose(definitions).map(
    ({ input, severity, range }) =>
      `${input} ${severity}: ${definitions.slice(range.from, range.to)}`,
  );
