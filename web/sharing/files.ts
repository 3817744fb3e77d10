// Files in and out.

import { decodeText, plainBytes } from "../../wasm/src/api/index.js";
import { applyChanges } from "../editor/actions.js";
import { saveNow } from "../state/autosave.js";
import {
  fileNameOf,
  fileNames,
  hasOwnDefinitions,
  type Input,
  texts,
  withUnixLineEnds,
} from "../state/document.js";
import { keepAsDraft } from "../state/drafts.js";
import { notify } from "../state/notices.js";
import { embedded, showInput } from "../state/view.js";
import { attempt } from "../ui/attempt.js";
import { count, listed } from "../ui/words.js";

const MAX_FILE_MIB = 128;
const MAX_FILES = 20;
const MAX_NAMED_FILES = 3;

interface TextFile {
  name: string;
  text: string;
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadText(input: Input, name = fileNameOf(input)): void {
  // As text/plain, a name without an ending would get ".txt".
  download(name, new Blob([texts[input].value], { type: "application/octet-stream" }));
}

export function chooseFiles(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => attempt(() => openFiles([...(input.files ?? [])])));
  input.click();
}

/** Files are caught on the way down, before the editor can paste their text. */
export function acceptDrops(): void {
  const handle = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("dropping", event.type === "dragover");
    const files = [...event.dataTransfer.files];
    if (event.type === "drop") void attempt(() => openFiles(files));
  };
  for (const type of ["dragover", "dragleave", "drop"] as const)
    addEventListener(type, handle, { capture: true });
}

/**
 * Each file of IR opens as a draft. `.td` files alone replace the definitions, which can be undone.
 * Lesson files open in the writer, and other files with them serve only as the texts that they name.
 */
async function openFiles(files: File[]): Promise<void> {
  if (files.length > MAX_FILES)
    throw new Error(`At most ${MAX_FILES} files can be opened at once.`);
  const read = await Promise.all(files.map(readFile));
  const lessons = read.filter(({ name }) => /\.ya?ml$/i.test(name));
  if (lessons.length > 0) {
    const others = read.filter((file) => !lessons.includes(file));
    return (await import("../lessons/writer/drafts.js")).openLessonFiles(lessons, others);
  }
  const isDefinitions = ({ name }: TextFile): boolean => /\.td$/i.test(name);
  const [sources, given] = [
    read.filter((file) => !isDefinitions(file)),
    read.filter(isDefinitions),
  ];
  const definitions = given[0] && {
    name: given.length > 1 ? "definitions.td" : given[0].name,
    text: given.map(({ text }) => text).join("\n"),
  };
  const origin = `Definitions read from ${namesOf(given)}`;
  if (sources.length > 0) {
    const kept = hasOwnDefinitions()
      ? { name: fileNameOf("definitions"), text: texts.definitions.value }
      : undefined;
    const remarks = [
      definitions ? `${origin}.` : kept && "Your definitions are kept.",
      sources.length > 1 &&
        !embedded &&
        `${count(sources.length - 1, "more file")} can be found under Drafts.`,
    ].filter(Boolean);
    openSources(sources, definitions ?? kept);
    if (remarks.length > 0) notify({ tone: "done", text: remarks.join(" ") });
  } else if (definitions) {
    const range = { from: 0, to: texts.definitions.value.length };
    applyChanges({ definitions: [{ range, insert: definitions.text }] }, origin);
    fileNames.value = { ...fileNames.value, definitions: definitions.name };
    showInput("definitions");
  }
}

function namesOf(files: TextFile[]): string {
  return listed(
    files.map(({ name }) => name),
    MAX_NAMED_FILES,
  );
}

function openSources(sources: TextFile[], definitions: TextFile | undefined): void {
  saveNow();
  const [first] = sources.map(({ name, text }) =>
    keepAsDraft(name, {
      source: text,
      options: { definitions: definitions?.text },
      files: { source: name, definitions: definitions?.name },
    }),
  );
  if (first) location.hash = first;
}

async function readFile(file: File): Promise<TextFile> {
  const { name } = file;
  if (file.size > MAX_FILE_MIB * 2 ** 20)
    throw new Error(`${name} is larger than ${MAX_FILE_MIB} MiB, the most that Symscope reads.`);
  const bytes = plainBytes(new Uint8Array(await file.arrayBuffer()));
  const decoded = decodeText(bytes);
  const text = withUnixLineEnds(decoded);
  if (text.includes("\uFFFD") && !encodesTo(decoded, bytes)) {
    const line = text.slice(0, text.indexOf("\uFFFD")).split("\n").length;
    notify({
      tone: "problem",
      text: `${name} has bytes that are not UTF-8, first on line ${line}. They show as \uFFFD, and a download has that in their place.`,
    });
  }
  return { name, text };
}

function encodesTo(text: string, bytes: Uint8Array): boolean {
  return new TextEncoder().encode(text).every((byte, index) => byte === bytes[index]);
}
