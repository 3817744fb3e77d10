import type { OpDescription } from "../../wasm/src/api/index.js";

const KNOWLEDGE: Record<OpDescription["knowledge"], string> = {
  defined: "parsed and verified in full",
  known: "read loosely: only its traits are known",
  unknown: "read loosely: nothing is known of it",
};

export function OpDefinition({ op }: { op: OpDescription }) {
  return (
    <>
      <p class="title-row">
        <code class="name">{op.name}</code>
        <span class="muted">{KNOWLEDGE[op.knowledge]}</span>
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
      {op.definition && <pre>{op.definition}</pre>}
    </>
  );
}
