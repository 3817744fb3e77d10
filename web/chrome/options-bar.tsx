import { SlidersHorizontal, WandSparkles } from "lucide-preact";
import { useId, useMemo, useState } from "preact/hooks";
import type { Options } from "../../wasm/src/api/index.js";
import { CHOICES } from "../../wasm/src/api/index.js";
import { lineNumberAt } from "../editor/actions.js";
import { lessonNames } from "../lessons/named-controls.js";
import { REWRITES, type RewriteName } from "../rewrites/catalog.js";
import { startRewrite } from "../rewrites/commands.js";
import { anchorsOf } from "../state/anchors.js";
import { changeSettings, isWriting, options, settings } from "../state/document.js";
import { snapshot } from "../state/results.js";
import { embedded, narrow } from "../state/view.js";
import { classes } from "../ui/classes.js";
import { Menu } from "../ui/menu.js";
import { OpenInFull } from "./header.js";

const MAX_ANCHORS = 200;

type ChoiceName = keyof typeof CHOICES;
type SwitchName = "splitInputFile" | "verifyDiagnostics";

const WORDS: {
  [Name in ChoiceName]: [label: string, values: Record<NonNullable<Options[Name]>, string>];
} = {
  order: [
    "Verification order",
    { declared: "declared", "traits-first": "traits-first", "op-first": "op-first" },
  ],
  visibility: ["Visibility rule", { warn: "warn", enforce: "enforce" }],
  syntax: ["Syntax", { auto: "auto", current: "current", legacy: "legacy", tolerant: "tolerant" }],
  unknownOps: [
    "Unknown ops",
    { read: "read loosely", generic: "generic form only", reject: "reject" },
  ],
};

const HINTS: Record<ChoiceName, string> = {
  order:
    "traits-first is real MLIR. declared honours VerifyOpBeforeTraits, which was never merged. op-first applies it to every op.",
  visibility:
    "A path through a private symbol resolves in MLIR 22 (warn) and fails in later versions (enforce).",
  syntax:
    "legacy is the spelling of 2019 to 2021. auto picks it only for text that MLIR 22 cannot parse. tolerant only warns of an op that fails its own syntax or checks.",
  unknownOps:
    "Ops of dialects that MLIR 22 lacks. Generic form only is --allow-unregistered-dialect; reject is plain mlir-opt.",
};

export function OptionsBar() {
  const [expanded, setExpanded] = useState(false);
  const { syntax = "auto", unknownOps = "read", splitInputFile, verifyDiagnostics } = options.value;
  const changed = [
    syntax !== "auto",
    unknownOps !== "read",
    splitInputFile,
    verifyDiagnostics,
  ].filter(Boolean).length;
  const rewrites = Object.entries(REWRITES).map(([name, { title, hint }]) => ({
    label: title,
    hint,
    run: () => startRewrite(name as RewriteName),
  }));
  const compact = narrow.value || embedded || isWriting.value;
  const choice = (name: ChoiceName) => ({
    name,
    label: WORDS[name][0],
    view: <Choice key={name} name={name} />,
  });
  const toggle = (name: SwitchName, label: string) => ({
    name,
    label,
    view: <Switch key={name} name={name} label={label} />,
  });
  const controls = [
    choice("visibility"),
    { name: "anchor", label: "DCE anchor", view: <Anchor key="anchor" /> },
    choice("syntax"),
    choice("unknownOps"),
    toggle("splitInputFile", "Split at // -----"),
    toggle("verifyDiagnostics", "Check expected-* markers"),
  ];
  const inView = controls.filter(
    ({ name, label }) =>
      (!compact && (name === "visibility" || name === "anchor")) || lessonNames(label, name),
  );
  return (
    <section
      class={classes("options", { "rewrite-named": lessonNames("Rewrite") })}
      aria-label="Options"
    >
      <div class="options-row">
        <Choice name="order" />
        {!narrow.value && inView.map(({ view }) => view)}
        <button
          type="button"
          class="button quiet"
          aria-label="More options"
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          <SlidersHorizontal />
          <span class="button-text">More</span>
          {changed > 0 && <span class="count">{changed}</span>}
        </button>
        <span class="spacer" />
        <Menu label="Rewrite" icon={WandSparkles} items={rewrites} />
        {embedded && <OpenInFull />}
        {narrow.value && inView.map(({ view }) => view)}
      </div>
      {expanded && (
        <div class="options-row">
          {controls.filter((control) => !inView.includes(control)).map(({ view }) => view)}
        </div>
      )}
    </section>
  );
}

interface SelectProps {
  label: string;
  hint: string;
  value: string;
  values: [value: string, text: string][];
  onChange(value: string): void;
}

function Select({ label, hint, value, values, onChange }: SelectProps) {
  const id = useId();
  return (
    <span class="select" title={hint}>
      <label for={id}>{label}</label>
      <select
        id={id}
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {values.map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </span>
  );
}

function Choice({ name }: { name: ChoiceName }) {
  const [label, values] = WORDS[name];
  return (
    <Select
      label={label}
      hint={HINTS[name]}
      value={settings.value[name] ?? CHOICES[name][0]}
      values={Object.entries(values)}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

function Switch({ name, label }: { name: SwitchName; label: string }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={options.value[name] ?? false}
        onChange={(event) => changeSettings({ [name]: event.currentTarget.checked })}
      />
      {label}
    </label>
  );
}

function Anchor() {
  const current = snapshot.value;
  const anchors = useMemo(
    () => (current ? anchorsOf(current.analysis).slice(0, MAX_ANCHORS) : []),
    [current],
  );
  const chosen = String(settings.value.anchor ?? "");
  const values = new Map([["", "top level"]]);
  for (const { key, label, table } of anchors)
    values.set(String(key), label ?? `unnamed, line ${lineNumberAt(table.range.from)}`);
  if (!values.has(chosen))
    values.set(chosen, current?.options.anchor === undefined ? `${chosen} (missing)` : chosen);
  return (
    <Select
      label="DCE anchor"
      hint="The table that symbol-dce runs on. Liveness is shown for this anchor."
      value={chosen}
      values={[...values]}
      onChange={(value) =>
        changeSettings({ anchor: anchors.find(({ key }) => String(key) === value)?.key })
      }
    />
  );
}
