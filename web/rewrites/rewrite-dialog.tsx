import { useState } from "preact/hooks";
import type { Ask } from "../engine/client.js";
import { options, texts } from "../state/document.js";
import { REWRITES, type RewriteName } from "./catalog.js";
import { Preview } from "./preview.js";

export function RewriteDialog({ name, onApplied }: { name: RewriteName; onApplied?(): void }) {
  const [excluded, setExcluded] = useState("");
  const source = texts.source.value;
  const exclude = excluded
    .split(",")
    .map((entry) => entry.trim().replace(/^@/, ""))
    .filter(Boolean);
  const run = (ask: Ask) =>
    name === "privatize"
      ? ask(name, source, { ...options.value, exclude })
      : ask(name, source, options.value);
  return (
    <Preview
      title={REWRITES[name].title}
      source={source}
      run={run}
      fields={excluded}
      announcement={REWRITES[name].done}
      onApplied={onApplied}
    >
      {name === "privatize" && (
        <label class="field">
          Leave these as they are
          <input
            type="text"
            placeholder="main, init"
            spellcheck={false}
            value={excluded}
            onInput={(event) => setExcluded(event.currentTarget.value)}
          />
        </label>
      )}
    </Preview>
  );
}
