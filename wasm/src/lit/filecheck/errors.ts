/** A directive that FileCheck itself refuses. */
export class Malformed extends Error {}

/** What FileCheck could answer and Symscope cannot. The message follows the word "needs". */
export class Unsupported extends Error {}

const MAX_STEPS = 100_000_000;

/** The work that one run of FileCheck may do, so that no pattern hangs it. */
export class Budget {
  #left = MAX_STEPS;

  spend(steps: number): void {
    this.#left -= steps;
    if (this.#left < 0) throw new Unsupported("more than the limit of 100 million matching steps");
  }
}
