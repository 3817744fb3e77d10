/** `always`, and each key of `when` whose value is true. */
export function classes(always: string, when: Record<string, boolean | undefined>): string {
  return [always, ...Object.keys(when).filter((name) => when[name])].join(" ");
}
