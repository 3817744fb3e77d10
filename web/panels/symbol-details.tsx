import { PencilLine } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Analysis, Liveness, Reach, Visibility } from "../../wasm/src/api/index.js";
import { goTo, lineNumberAt, select } from "../editor/actions.js";
import { useAnswer } from "../engine/use-answer.js";
import { setVisibility, startRename } from "../rewrites/commands.js";
import type { Snapshot } from "../state/results.js";
import { type Explained, usesWanted } from "../state/selection.js";
import { StorySection } from "../timeline/changes.js";
import { CappedList } from "../ui/capped-list.js";
import { IconButton } from "../ui/controls.js";
import { Prose } from "../ui/prose.js";
import { LivenessBadge, VISIBILITIES, VisibilityGlyph } from "../ui/symbol-marks.js";
import { SymbolLink, tableName } from "./links.js";

export function SymbolDetails({ index, snapshot, explanation }: Explained & { kind: "symbol" }) {
  const { analysis } = snapshot;
  const symbol = analysis.symbols[index];
  if (!symbol) return null;
  return (
    <>
      <header class="pane-header">
        <h2 class="name">{symbol.spelling}</h2>
        <LivenessBadge live={symbol.live} />
        <p class="tally">
          {[
            symbol.op,
            symbol.declaration && "declaration",
            symbol.guessed && "guessed to be a symbol",
          ]
            .filter(Boolean)
            .join(" · ")}
        </p>
        <IconButton label="Rename" icon={PencilLine} onClick={() => startRename(index)} />
      </header>
      <div class="pane-body details">
        <StorySection snapshot={snapshot} symbol={index} />
        <section>
          <h3>Visibility</h3>
          <div>
            <VisibilityChoice
              value={symbol.visibility}
              onChange={(visibility) => setVisibility(index, visibility)}
            />
            <p>
              <Prose text={explanation.visibility} />
            </p>
          </div>
        </section>
        <LivenessSection liveness={explanation.liveness} />
        <UsesSection analysis={analysis} symbol={index} uses={explanation.uses} />
        <ReachSection analysis={analysis} reach={explanation.reach} />
        <CallSections snapshot={snapshot} symbol={index} />
      </div>
    </>
  );
}

function VisibilityChoice({
  value,
  onChange,
}: {
  value: Visibility;
  onChange(value: Visibility): void;
}) {
  return (
    <fieldset class="segmented" aria-label="Visibility of the symbol">
      {VISIBILITIES.map((visibility) => (
        <button
          key={visibility}
          type="button"
          aria-pressed={visibility === value}
          onClick={() => visibility === value || onChange(visibility)}
        >
          <VisibilityGlyph visibility={visibility} />
          {visibility}
        </button>
      ))}
    </fieldset>
  );
}

/** The chain of a live symbol says all that its summary does. */
function LivenessSection({ liveness: { live, summary, chain } }: { liveness: Liveness }) {
  return (
    <section>
      <h3>{live === null ? "Liveness" : `Why ${live ? "live" : "dead"}`}</h3>
      <div>
        {!(live && chain.length > 0) && (
          <p>
            <Prose text={summary} />
          </p>
        )}
        {chain.length > 0 && (
          <CappedList label="Liveness chain" class="rows" items={chain} page={8}>
            {(link, order) => (
              <li key={order}>
                <button type="button" onClick={() => goTo(link.range.from + 1)}>
                  <span>
                    <Prose text={link.summary} />
                  </span>
                  <span class="place">line {lineNumberAt(link.range.from)}</span>
                </button>
              </li>
            )}
          </CappedList>
        )}
      </div>
    </section>
  );
}

function UsesSection({
  analysis,
  symbol,
  uses,
}: {
  analysis: Analysis;
  symbol: number;
  uses: number[];
}) {
  const section = useRef<HTMLElement>(null);
  const isWanted = usesWanted.value === symbol;
  useEffect(() => {
    if (!isWanted) return;
    section.current?.scrollIntoView({ block: "start" });
    usesWanted.value = null;
  }, [isWanted]);
  const row = (index: number) => {
    const use = analysis.uses[index];
    if (!use) return null;
    const owner = analysis.symbols[use.owner ?? -1];
    return (
      <li key={index}>
        <button type="button" onClick={() => select({ kind: "use", index })}>
          <span>
            <code>{use.op}</code> in{" "}
            <Prose text={owner ? owner.spelling : tableName(analysis, use.table)} />{" "}
            {!use.tracked && <span class="badge">untracked</span>}
          </span>
          <span class="place">line {lineNumberAt(use.range.from)}</span>
        </button>
      </li>
    );
  };
  return (
    <section ref={section}>
      <h3>Uses</h3>
      <div>
        {uses.length === 0 ? (
          <p class="muted">Nothing refers to it.</p>
        ) : (
          <CappedList label="Uses" class="rows" items={uses} page={8}>
            {row}
          </CappedList>
        )}
      </div>
    </section>
  );
}

function ReachSection({ analysis, reach }: { analysis: Analysis; reach: Reach[] }) {
  if (reach.length === 0) return null;
  return (
    <section>
      <h3>Named from</h3>
      <ul class="rows" aria-label="Tables that may name it">
        {reach.map(({ table, spelling, allowed }) => (
          <li key={table}>
            <Prose text={tableName(analysis, table)} />, as <code>{spelling}</code>{" "}
            {!allowed && <span class="badge warning">through a private symbol</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}

function CallSections({ snapshot, symbol }: { snapshot: Snapshot; symbol: number }) {
  const answer = useAnswer(
    async (ask) => ({
      snapshot,
      graph: await ask("callGraph", snapshot.source, snapshot.options),
    }),
    [snapshot],
  );
  if (!answer?.graph) return null;
  const { calls, recursive } = answer.graph;
  const groups = {
    "Called by": calls.filter((call) => call.callee === symbol).map((call) => call.caller),
    Calls: calls.flatMap((call) => (call.caller === symbol ? (call.callee ?? []) : [])),
    "Recursive group": recursive.find((group) => group.includes(symbol)) ?? [],
  };
  return (
    <>
      {Object.entries(groups)
        .filter(([, members]) => members.length > 0)
        .map(([title, members]) => (
          <section key={title}>
            <h3>{title}</h3>
            <div>
              <CappedList label={title} class="chips" items={[...new Set(members)]} page={12}>
                {(member) => (
                  <li key={member}>
                    <SymbolLink analysis={answer.snapshot.analysis} index={member} />
                  </li>
                )}
              </CappedList>
            </div>
          </section>
        ))}
    </>
  );
}
