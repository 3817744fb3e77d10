// A lesson's file beside its preview.

import { signal } from "@preact/signals";
import { Download, FolderOpen, ListChecks, Play, Plus } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { chooseFiles } from "../../sharing/files.js";
import { lessonFile, openings } from "../../state/document.js";
import { narrow } from "../../state/view.js";
import { attempt } from "../../ui/attempt.js";
import { IconButton } from "../../ui/controls.js";
import { Split } from "../../ui/split.js";
import { type Tab, Tabs } from "../../ui/tabs.js";
import { addLesson, downloadFile, proposeGoals, takeAsStarter } from "./actions.js";
import { Checks } from "./checks.js";
import { fileEditor, mistakes } from "./file.js";
import { handOutLink } from "./hand-out.js";
import { Preview, useStarter } from "./preview.js";

type Side = "file" | "preview";

/** A narrow screen shows one of them. */
const side = signal<Side>("file");

export function Writer() {
  return <Sides key={openings.value} />;
}

function Sides() {
  useStarter();
  const shows = (name: Side): boolean => !narrow.value || side.value === name;
  return (
    <Split
      name="lesson file"
      direction="row"
      initial={56}
      first={shows("file") && <FileSide />}
      second={shows("preview") && <PreviewSide />}
    />
  );
}

function Title({ text }: { text: string }) {
  if (!narrow.value) return <h2 class="spacer">{text}</h2>;
  const tabs: Tab<Side>[] = [
    { id: "file", label: "File", problems: mistakes.value.length },
    { id: "preview", label: "Preview" },
  ];
  const show = (id: Side): void => {
    side.value = id;
  };
  return <Tabs label="The lesson" tabs={tabs} active={side.value} onSelect={show} />;
}

function FileSide() {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => parent.current?.replaceChildren(fileEditor.dom), []);
  const file = (
    <section class="pane">
      <header class="pane-header writer-header">
        <Title text="Lesson file" />
        <IconButton label="Add a lesson to the course" icon={Plus} onClick={addLesson} />
        <IconButton label="Open a lesson file" icon={FolderOpen} onClick={chooseFiles} />
        <IconButton label="Download the lesson file" icon={Download} onClick={downloadFile} />
      </header>
      <div ref={parent} class="editor" />
    </section>
  );
  return (
    <Split
      name="lesson file's editor"
      direction="column"
      initial={72}
      first={file}
      second={<Checks />}
    />
  );
}

function PreviewSide() {
  const openAsLearner = () =>
    attempt(async () => {
      location.hash = new URL(await handOutLink(lessonFile.value ?? "", true)).hash;
    });
  return (
    <section class="pane" aria-label="Preview">
      <header class="pane-header writer-header">
        <Title text="Preview" />
        <button type="button" class="button small quiet" onClick={openAsLearner}>
          <Play />
          Open as a learner
        </button>
      </header>
      <Preview />
    </section>
  );
}

/** Stands above the source. */
export function WriterTools() {
  return (
    <section class="writer-tools" aria-label="From the source to the lesson">
      <p class="muted">Solve your exercise in the source below.</p>
      <button type="button" class="button small" onClick={() => attempt(proposeGoals)}>
        <ListChecks />
        Propose goals
      </button>
      <button type="button" class="button small quiet" onClick={() => attempt(takeAsStarter)}>
        Use as the starter
      </button>
    </section>
  );
}
