import { getSystemErrorMap } from "node:util";

/** A wrong call or an unusable file. Its one line says all there is to say. */
export class UserError extends Error {}

/** Runs a file operation. A failure becomes "cannot read a.mlir: no such file or directory". */
export function attempt<T>(what: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw new UserError(`cannot ${what}: ${causeOf(error)}`);
  }
}

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno = 0, code } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "it is a folder";
  return getSystemErrorMap().get(errno)?.[1] ?? error.message;
}
