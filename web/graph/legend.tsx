import { VISIBILITIES, VisibilityGlyph } from "../ui/symbol-marks.js";

const ARROWS = {
  call: "resolved call",
  reference: "resolved",
  broken: "broken",
  unknown: "unknown",
};

export function Legend() {
  return (
    <ul class="legend" aria-label="Legend">
      {VISIBILITIES.map((visibility) => (
        <li key={visibility}>
          <VisibilityGlyph visibility={visibility} />
          {visibility}
        </li>
      ))}
      <li>
        <VisibilityGlyph dead />
        <s>dead</s>
      </li>
      {Object.entries(ARROWS).map(([name, look]) => (
        <li key={name}>
          <svg class={`arrow ${look}`} width="20" height="10" aria-hidden="true">
            <path class="line" d="M0 5h11" />
            <path
              class="head"
              d={name === "broken" ? "M11 1l8 8M11 9l8-8" : "M11 1.5l7 3.5-7 3.5z"}
            />
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}
