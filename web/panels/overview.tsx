import type { Analysis } from "../../wasm/src/api/index.js";
import { CappedList } from "../ui/capped-list.js";
import { formatNumber } from "../ui/words.js";
import { SymbolLink } from "./links.js";

const COMMAND = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
const SHORTCUTS = {
  F12: "definition",
  "Shift F12": "uses",
  F2: "rename",
  [`${COMMAND} .`]: "quick fix",
  "Ctrl Space": "complete",
};

/** What the inspector shows while nothing is selected. */
export function Overview({ analysis }: { analysis: Analysis }) {
  const { tables, symbols, uses } = analysis;
  const dead = [...symbols.keys()].filter((index) => symbols[index]?.live === false);
  const figures = {
    Tables: tables.length,
    Symbols: symbols.length,
    References: uses.length,
    Broken: uses.filter((use) => use.status === "broken").length,
    Dead: dead.length,
  };
  return (
    <>
      <header class="pane-header">
        <h2>Overview</h2>
        <p class="tally">Select a symbol or a reference to ask why</p>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus. */}
      <div class="pane-body details" tabIndex={0}>
        <dl class="figures">
          {Object.entries(figures).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{formatNumber(value)}</dd>
            </div>
          ))}
        </dl>
        {dead.length > 0 && (
          <section>
            <h3>Dead</h3>
            <div>
              <CappedList label="Dead symbols" class="chips" items={dead} page={12}>
                {(index) => (
                  <li key={index}>
                    <SymbolLink analysis={analysis} index={index} />
                  </li>
                )}
              </CappedList>
            </div>
          </section>
        )}
        <section class="keys">
          <h3>In the editor</h3>
          <ul class="chips">
            {Object.entries(SHORTCUTS).map(([keys, action]) => (
              <li key={keys}>
                <kbd>{keys}</kbd> {action}
              </li>
            ))}
          </ul>
        </section>
      </div>
    </>
  );
}
