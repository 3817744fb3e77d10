import type { OpDescription } from "../../wasm/src/api/index.js";

const LEVELS: Record<OpDescription["level"], string> = {
  full: "parsed and verified in full",
  declared: "parsed exactly, but some of its checks are not modelled",
  known: "read loosely: only its traits are known",
  unknown: "read loosely: nothing is known of it",
};

export function OpDefinition({ op }: { op: OpDescription }) {
  return (
    <>
      <p class="title-row">
        <code class="name">{op.name}</code>
        <span class="muted">{LEVELS[op.level]}</span>
      </p>
      {op.traits.length > 0 && (
        <p class="title-row">
          {op.traits.map((trait) => (
            <span key={trait} class="badge">
              {trait}
            </span>
          ))}
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      {op.definition && <pre tabIndex={0}>{op.definition}</pre>}
    </>
  );
}
