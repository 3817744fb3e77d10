// What a program, a RUN line or a whole file comes to.

export interface Outcome {
  /** "skipped" stands for every case in which Symscope cannot tell what the real tools do. */
  status: "passed" | "failed" | "skipped";
  /** To follow the file's name, as in "needs -cse". */
  reason?: string | undefined;
  /** The messages of a failure. */
  details?: string;
  /** A skip for want of a pass. */
  lacksPass?: boolean;
  /** A failure that only Symscope has, so that `not` and `||` cannot make a success of it. */
  isOwn?: boolean;
}

export const PASSED: Outcome = { status: "passed" };

export function skipped(reason: string | undefined): Outcome {
  return { status: "skipped", reason };
}

export function needs(what: string): Outcome {
  return skipped(`needs ${what}`);
}

/** The first failure, or else the first skip. */
export function worstOf(outcomes: readonly Outcome[]): Outcome {
  const first = (status: Outcome["status"]): Outcome | undefined =>
    outcomes.find((outcome) => outcome.status === status);
  return first("failed") ?? first("skipped") ?? PASSED;
}
