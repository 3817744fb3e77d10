import type { Options } from "./types.js";

/** The values of each option that is a choice. The first is the default. */
export const CHOICES = {
  order: ["declared", "traits-first", "op-first"],
  visibility: ["warn", "enforce"],
  syntax: ["auto", "current", "legacy", "tolerant"],
  unknownOps: ["read", "generic", "reject"],
} as const satisfies { [Name in keyof Options]: readonly Options[Name][] };
