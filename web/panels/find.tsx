// The search for a symbol, in the graph and in the tree. It covers every chunk.

import { Search } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { Analysis } from "../../wasm/src/api/index.js";
import { select } from "../editor/actions.js";
import { snapshot } from "../state/results.js";
import { type Selection, selection } from "../state/selection.js";
import { readName } from "../ui/names.js";
import { formatNumber } from "../ui/words.js";

/** Indices into the analysis, best first. A use matches only if it leads to no symbol. */
export type Matches = Record<Selection["kind"], ReadonlySet<number>>;

export interface Finding {
  query: string;
  setQuery(query: string): void;
  /** Null while nothing is searched for. */
  matches: Matches | null;
}

export function useFinding(): Finding {
  const [query, setQuery] = useState("");
  const analysis = snapshot.value?.analysis;
  const matches = useMemo(() => (analysis ? matchesOf(analysis, query) : null), [analysis, query]);
  return { query, setQuery, matches };
}

function matchesOf({ symbols, uses }: Analysis, query: string): Matches | null {
  const isPath = query.includes("::@");
  const wanted = (isPath ? query.trim() : readName(query)).toLowerCase();
  if (wanted === "") return null;
  const among = (names: (string | undefined)[]): Set<number> => {
    const lowered = names.map((name) => name?.toLowerCase());
    const where = (test: (name: string) => boolean): number[] =>
      lowered.flatMap((name, index) => (name !== undefined && test(name) ? index : []));
    return new Set([
      ...where((name) => name === wanted),
      ...where((name) => name.includes(wanted)),
    ]);
  };
  return {
    symbol: among(symbols.map(({ path, spelling }) => (isPath ? spelling : path.at(-1)))),
    use: among(
      uses.map(({ referent, reference, spelling }) => {
        if (referent !== null) return undefined;
        return isPath ? spelling : reference.join("::");
      }),
    ),
  };
}

/** Enter selects the next match, and with Shift the one before. */
export function FindBox({
  finding: { query, setQuery, matches },
  onFound,
}: {
  finding: Finding;
  onFound?(match: Selection): void;
}) {
  const all = useMemo(
    () =>
      (["symbol", "use"] as const).flatMap((kind) =>
        Array.from(matches?.[kind] ?? [], (index) => ({ kind, index })),
      ),
    [matches],
  );
  const selected = selection.value;
  const position = all.findIndex(
    ({ kind, index }) => kind === selected?.kind && index === selected.index,
  );
  /** The first Enter goes to the best match, whatever is selected. */
  const [visited, setVisited] = useState<string>();
  const handleKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    const step = event.shiftKey ? -1 : 1;
    const next = all.at(visited === query && position >= 0 ? (position + step) % all.length : 0);
    if (!next) return;
    setVisited(query);
    select(next);
    onFound?.(next);
  };
  const total = formatNumber(all.length);
  const tally = position < 0 ? `${total} found` : `${formatNumber(position + 1)} of ${total}`;
  return (
    <span class="search">
      <Search />
      <input
        type="search"
        aria-label="Find a symbol"
        placeholder="Find a symbol"
        spellcheck={false}
        autocapitalize="off"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
        onKeyDown={handleKey}
      />
      <output class={all.length > 0 ? undefined : "error"} aria-label="Matches">
        {matches && (all.length > 0 ? tally : "No match")}
      </output>
    </span>
  );
}
