// Which part of the analysis the graph shows.

import type { Analysis, CallGraph } from "../../wasm/src/api/index.js";
import type { Scope } from "../../wasm/src/shared/index.js";
import type { Selection } from "../state/selection.js";

const MAX_SYMBOLS = 150;
const MAX_USES = 1500;
/** On each side. More would be too small to read, and the inspector lists them all. */
const MAX_NEIGHBOURS = 6;

export function isLarge({ symbols, tables, uses }: Analysis): boolean {
  return Math.max(symbols.length, tables.length) > MAX_SYMBOLS || uses.length > MAX_USES;
}

export function callsOnly({ nodes, calls }: CallGraph): Scope {
  return { tables: [], symbols: nodes, uses: calls.map((call) => call.use) };
}

/** The selected symbol, or the one that holds the selected use, with what it names and what names it. */
export function neighbourhood(
  { symbols, uses }: Analysis,
  selected: Selection | null,
  onlyCalls: boolean,
): Scope & { left: number } {
  const centre =
    selected?.kind === "use"
      ? uses[selected.index]?.owner
      : (selected?.index ?? uses[0]?.owner ?? 0);
  const [outgoing, incoming] = [new Map<unknown, number>(), new Map<unknown, number>()];
  uses.forEach(({ owner, referent, reference, call }, index) => {
    if (centre == null || (onlyCalls && !call)) return;
    if (owner === centre) outgoing.set(referent ?? reference.join("::"), index);
    else if (referent === centre) incoming.set(owner, index);
  });
  const shown = new Set(
    [outgoing, incoming].flatMap((side) => [...side.values()].slice(0, MAX_NEIGHBOURS)),
  );
  const left = outgoing.size + incoming.size - shown.size;
  if (selected?.kind === "use") shown.add(selected.index);
  return {
    tables: [],
    symbols: centre != null && symbols[centre] ? [centre] : [],
    uses: shown,
    left,
  };
}
