// Files in and out.

import { decodeText } from "../../wasm/src/api/index.js";
import { applyChanges } from "../editor/actions.js";
import { texts } from "../state/document.js";
import { openAsNewDraft, page } from "../state/router.js";
import { activeInput, showInput } from "../state/view.js";
import { attempt } from "../ui/lazy.js";

const MAX_FILE_MIB = 128;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Downloads the text whose tab is showing. */
export function downloadText(): void {
  const input = activeInput.value;
  const title = page.value?.title ?? "";
  const sourceName = title.endsWith(".mlir") ? title : "input.mlir";
  download(
    input === "source" ? sourceName : "definitions.td",
    new Blob([texts[input].value], { type: "text/plain" }),
  );
}

export function chooseFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => openFile(input.files?.[0]));
  input.click();
}

/** Files are caught on the way down, before the editor can paste their text. */
export function acceptDrops(): void {
  const handle = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") void openFile(event.dataTransfer.files[0]);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const)
    addEventListener(type, handle, { capture: true });
}

/** IR opens as a draft of its own. A `.td` file replaces the definitions, which can be undone. */
function openFile(file: File | undefined): Promise<void> {
  return attempt(async () => {
    if (!file) return;
    if (file.size > MAX_FILE_MIB * 2 ** 20)
      throw new Error(
        `${file.name} is larger than ${MAX_FILE_MIB} MiB, the most that Symscope reads.`,
      );
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (!file.name.endsWith(".td")) return openAsNewDraft(file.name, { source: text, options: {} });
    applyChanges(
      { definitions: [{ range: { from: 0, to: texts.definitions.value.length }, insert: text }] },
      `Definitions read from ${file.name}`,
    );
    showInput("definitions");
  });
}
