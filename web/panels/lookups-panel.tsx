import { snapshot } from "../state/results.js";
import { count, formatNumber } from "../ui/words.js";

export function LookupsPanel() {
  const cost = snapshot.value?.analysis.lookups;
  if (!cost) return null;
  const ways = [
    {
      title: "Each use scans the table",
      how: "Every lookup compares names from the top until it finds its own.",
      value: cost.linear,
    },
    {
      title: "The table checks its uses",
      how: "Each table is read once into a hash map; after that, one comparison per step.",
      value: cost.cached,
    },
  ];
  const most = Math.max(cost.linear, cost.cached, 1);
  return (
    <div class="pane-body article">
      <h2>What lookups cost</h2>
      <p>
        Verifying this text took <b>{count(cost.count, "symbol lookup")}</b>. These are the name
        comparisons that each way of doing them needs.
      </p>
      {ways.map(({ title, how, value }) => (
        <section key={title} class="cost" aria-label={title}>
          <h3>{title}</h3>
          <b>{formatNumber(value)}</b>
          <div class="bar">
            <div style={{ width: `${(100 * value) / most}%` }} />
          </div>
          <p class="muted">{how}</p>
        </section>
      ))}
      {cost.count > 0 && cost.cached >= cost.linear && (
        <p>With so few lookups, reading the tables has not paid off yet.</p>
      )}
      <p>
        Until 2020 each call looked up its own callee, so the work grew with calls times symbols.
        Now the enclosing table runs every <code>verifySymbolUses</code> and shares one cache among
        them. See it on <a href="#example/cached-lookups">a larger module</a>.
      </p>
    </div>
  );
}
