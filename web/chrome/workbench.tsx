// The panes, side by side on a wide screen and one at a time on a narrow one.

import {
  Braces,
  ChartBar,
  Code,
  GraduationCap,
  ListOrdered,
  ListTree,
  Network,
} from "lucide-preact";
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { centreCursor, editors } from "../editor/editors.js";
import { isVeiled } from "../lessons/progress.js";
import { Veil } from "../lessons/veil.js";
import { Diagnostics } from "../panels/diagnostics.js";
import { type Input, isWriting } from "../state/document.js";
import { page } from "../state/page.js";
import { checked, isLog, snapshot } from "../state/results.js";
import { selection } from "../state/selection.js";
import {
  activeInput,
  column,
  embedded,
  narrow,
  PANELS,
  type Panel,
  panel,
  showInput,
  showPanel,
} from "../state/view.js";
import { Boundary } from "../ui/boundary.js";
import { lazy } from "../ui/lazy.js";
import { Split } from "../ui/split.js";
import { type Tab, Tabs } from "../ui/tabs.js";
import { EditorTools } from "./editor-tools.js";
import { OptionsBar } from "./options-bar.js";

const LessonPane = lazy(async () => (await import("../lessons/lesson-pane.js")).LessonPane);
const PassStrip = lazy(async () => (await import("../timeline/strip.js")).PassStrip);
const Writer = lazy(async () => (await import("../lessons/writer/writer.js")).Writer);
const WriterTools = lazy(async () => (await import("../lessons/writer/writer.js")).WriterTools);
const Inspector = lazy(async () => (await import("../panels/inspector.js")).Inspector);

const VIEWS: Record<
  Panel,
  Omit<Tab<Panel>, "id"> & { View: FunctionComponent; inspects?: boolean }
> = {
  graph: {
    label: "Graph",
    icon: Network,
    inspects: true,
    View: lazy(async () => (await import("../graph/graph-panel.js")).GraphPanel),
  },
  symbols: {
    label: "Symbols",
    icon: ListTree,
    inspects: true,
    View: lazy(async () => (await import("../panels/symbol-tree.js")).SymbolsPanel),
  },
  trace: {
    label: "Trace",
    icon: ListOrdered,
    View: lazy(async () => (await import("../trace/trace-panel.js")).TracePanel),
  },
  lookups: {
    label: "Lookups",
    icon: ChartBar,
    View: lazy(async () => (await import("../panels/lookups-panel.js")).LookupsPanel),
  },
  generic: {
    label: "Generic",
    icon: Braces,
    View: lazy(async () => (await import("../generic/generic-panel.js")).GenericPanel),
  },
};
const PANEL_TABS = PANELS.map((id) => ({ id, ...VIEWS[id] }));

export function Workbench() {
  const { course, lesson } = page.value ?? {};
  const writes = isWriting.value;
  const shows = (name: typeof column.value): boolean => !narrow.value || column.value === name;
  const lessonPane = writes ? (
    <Writer />
  ) : (
    course && lesson && <LessonPane course={course} item={lesson} />
  );
  const tools = (
    <>
      {writes && <WriterTools />}
      <OptionsBar />
      {isLog.value && !isVeiled.value && <AfterAnalysis View={PassStrip} />}
      <Split
        name="editor column"
        direction="row"
        initial={48}
        first={shows("editor") && <EditorColumn />}
        second={shows("panel") && (!writes || narrow.value) && <PanelColumn />}
      />
    </>
  );
  return (
    <main class="workbench">
      <Split
        key={writes}
        name={writes ? "lesson writer" : "lesson"}
        direction="row"
        initial={writes ? 66 : 28}
        first={shows("lesson") && lessonPane}
        second={(shows("editor") || shows("panel")) && tools}
      />
    </main>
  );
}

function errorsIn(input?: Input): number {
  if (isVeiled.value) return 0;
  const errors =
    checked.value?.report.diagnostics.filter(
      ({ severity, hidden }) => severity === "error" && !hidden,
    ) ?? [];
  return errors.filter((error) => !input || error.input === input).length;
}

export function ColumnTabs() {
  if (!narrow.value) return null;
  const tabs: Tab<Panel | "lesson" | "editor">[] = [
    { id: "editor", label: "Editor", icon: Code, problems: errorsIn() },
    ...PANEL_TABS,
  ];
  if (page.value?.lesson || isWriting.value)
    tabs.unshift({ id: "lesson", label: "Lesson", icon: GraduationCap });
  const show = (id: Panel | "lesson" | "editor"): void => {
    if (id === "lesson" || id === "editor") column.value = id;
    else showPanel(id);
  };
  return (
    <nav class="column-tabs" aria-label="Panes">
      <Tabs
        label="Panes"
        tabs={tabs}
        active={column.value === "panel" ? panel.value : column.value}
        onSelect={show}
      />
    </nav>
  );
}

function EditorColumn() {
  const editor = (
    <section class="pane">
      <header class="pane-header with-tabs">
        <InputTabs />
        <EditorTools />
      </header>
      <Editor input={activeInput.value} />
    </section>
  );
  return (
    <Split
      name="editor"
      direction="column"
      initial={narrow.value ? 60 : 68}
      first={editor}
      second={
        <Veil what="The diagnostics">
          <Diagnostics />
        </Veil>
      }
    />
  );
}

function InputTabs() {
  const tabs: Tab<Input>[] = [
    { id: "source", label: "Source" },
    { id: "definitions", label: "Definitions", problems: errorsIn("definitions") },
  ];
  return <Tabs label="Texts" tabs={tabs} active={activeInput.value} onSelect={showInput} />;
}

function Editor({ input }: { input: Input }) {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    parent.current?.replaceChildren(editors[input].dom);
    // An element that leaves the page forgets how far it was scrolled.
    centreCursor(input);
  }, [input]);
  return <div ref={parent} class="editor" role="tabpanel" aria-label="Editor" />;
}

function PanelColumn() {
  const { View, label, inspects } = VIEWS[panel.value];
  const hasInspector = inspects && !isVeiled.value && (!embedded || selection.value !== null);
  const view = (
    <section class="pane">
      {!narrow.value && (
        <header class="pane-header with-tabs">
          <Tabs label="Panels" tabs={PANEL_TABS} active={panel.value} onSelect={showPanel} />
        </header>
      )}
      <div class="panel" role="tabpanel" aria-label={label}>
        <Veil what="This panel">
          <AfterAnalysis key={label} View={View} />
        </Veil>
      </div>
    </section>
  );
  return (
    <Split
      name="panel"
      direction="column"
      initial={narrow.value ? 56 : 68}
      first={view}
      second={hasInspector && <AfterAnalysis View={Inspector} />}
    />
  );
}

/** A panel's code is not even fetched until the first diagnostics are on the screen. */
function AfterAnalysis({ View }: { View: FunctionComponent }) {
  return (
    snapshot.value && (
      <Boundary>
        <View />
      </Boundary>
    )
  );
}
