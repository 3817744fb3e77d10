// Pass logs. At scale 1, those of whole modules have 200 dumps and about 100 MB.

import { bodies, calls, times } from "./workloads.js";

const header = (pass: string): string => `// -----// IR Dump After Pass (${pass}) //----- //\n`;

/** Each has a symbol of its own, so every step adds one and removes one. */
const whole = (index: number, ops: string): string =>
  `${header(`pass-${index}`)}module {\n${ops}func.func private @made_by_${index}()\n}\n\n\n`;

export const LOGS: Record<string, (scale: number) => string> = {
  "modules of calls": (scale) => times(200 * scale, (i) => whole(i, calls(0.115, i))),
  "modules of bodies": (scale) => times(200 * scale, (i) => whole(i, bodies(0.105, i))),
  "fragments of one module": (scale) => {
    const functions = (seed: number): string[] => calls(scale, seed).split(/^(?=func)/m);
    const pass = (i: number): string =>
      functions(i)
        .map((op) => `${header(`pass-${i}`)}${op}\n`)
        .join("");
    return whole(0, calls(scale, 0)) + times(8, (i) => pass(i + 1)) + whole(9, calls(scale, 9));
  },
};
