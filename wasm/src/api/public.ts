// The package `symscope`. What is exported here is a promise to its users.

export { load } from "./load.js";
export type * from "./types.js";
