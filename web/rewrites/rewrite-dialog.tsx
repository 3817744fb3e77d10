import { useState } from "preact/hooks";
import type { Ask } from "../engine/client.js";
import { options, texts } from "../state/document.js";
import { snapshot } from "../state/results.js";
import { readNames } from "../ui/names.js";
import { REWRITES, type RewriteName } from "./catalog.js";
import { FormatWarning, format } from "./format.js";
import { Preview } from "./preview.js";

export function RewriteDialog({ name, onApplied }: { name: RewriteName; onApplied?(): void }) {
  const [excluded, setExcluded] = useState("");
  const source = texts.source.value;
  const exclude = readNames(excluded);
  const known = new Set(snapshot.value?.analysis.symbols.map(({ path }) => path.at(-1)));
  const strangers = exclude.filter((entry) => !known.has(entry));
  const run = (ask: Ask) => {
    if (name === "format") return format(ask, source, options.value);
    return name === "privatize"
      ? ask(name, source, { ...options.value, exclude })
      : ask(name, source, options.value);
  };
  return (
    <Preview
      title={REWRITES[name].title}
      source={source}
      run={run}
      fields={excluded}
      announcement={REWRITES[name].done}
      onApplied={onApplied}
      showsResult={name === "reduce" || name === "format"}
    >
      {name === "format" && <FormatWarning source={source} />}
      {name === "privatize" && (
        <label class="field">
          Leave these as they are
          <input
            type="text"
            placeholder="@main, @init"
            autocapitalize="off"
            spellcheck={false}
            value={excluded}
            onInput={(event) => setExcluded(event.currentTarget.value)}
          />
        </label>
      )}
      {strangers.length > 0 && (
        <p class="callout" role="status">
          No symbol is named {strangers.map((entry) => `“${entry}”`).join(" or ")}.
        </p>
      )}
    </Preview>
  );
}
