// A dialect's types and attributes.

import type { Output } from "./output.js";
import type { Def } from "./records.js";

/**
 * Declares one TypeDef or AttrDef. Ops never name the def: their constraints carry only the value's
 * full name, as `dialectName`, and the engine finds the definition by that.
 */
export function importValue(_out: Output, _def: Def): void {}
