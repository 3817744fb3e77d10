import { useState } from "preact/hooks";
import { spellReference } from "../../wasm/src/shared/index.js";
import type { Ask } from "../engine/client.js";
import type { Snapshot } from "../state/results.js";
import { Preview } from "./preview.js";

export function RenameDialog({
  snapshot: { source, options, analysis },
  symbol,
}: {
  snapshot: Snapshot;
  symbol: number;
}) {
  const path = analysis.symbols[symbol]?.path ?? [];
  const [typed, setTyped] = useState(path.at(-1) ?? "");
  const name = typed.replace(/^@/, "");
  const run = (ask: Ask) => ask("rename", source, symbol, name, options);
  return (
    <Preview
      title={`Rename ${spellReference(path)}`}
      source={source}
      run={run}
      fields={name}
      announcement={`Renamed to ${spellReference([name])}`}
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
