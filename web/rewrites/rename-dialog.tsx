import { useState } from "preact/hooks";
import type { Ask } from "../engine/client.js";
import type { Snapshot } from "../state/results.js";
import { readName } from "../ui/names.js";
import { Preview } from "./preview.js";

export function RenameDialog({
  snapshot: { source, options, analysis },
  symbol,
}: {
  snapshot: Snapshot;
  symbol: number;
}) {
  const { shortSpelling = "", spelling = "" } = analysis.symbols[symbol] ?? {};
  const [typed, setTyped] = useState(shortSpelling.slice(1));
  const name = readName(typed);
  const run = (ask: Ask) => ask("rename", source, symbol, name, options);
  return (
    <Preview
      title={`Rename ${spelling}`}
      source={source}
      run={run}
      fields={name}
      announcement={`Renamed to ${name}`}
    >
      <label class="field">
        New name
        <input
          type="text"
          spellcheck={false}
          autocapitalize="off"
          value={typed}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
    </Preview>
  );
}
