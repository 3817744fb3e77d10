import { encodeLink } from "../../wasm/src/shared/index.js";
import { currentDocument } from "../state/document.js";
import { snapshot } from "../state/results.js";
import { selection, symbolOf } from "../state/selection.js";
import { viewName } from "../state/view.js";

/** The address that opens this document, selection and panel in the full page. */
export async function currentLink(): Promise<string> {
  const analysis = snapshot.value?.analysis;
  const symbol = analysis?.symbols[symbolOf(analysis, selection.value) ?? -1]?.path;
  const fragment = await encodeLink({ ...currentDocument(), view: { symbol, panel: viewName() } });
  return location.origin + location.pathname + fragment;
}

/**
 * Whether the text reached the clipboard. Call it straight from a click: Safari allows a write
 * only then, and takes a promise for a text that is not ready yet.
 */
export async function copy(text: Promise<string>): Promise<boolean> {
  try {
    const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
    blob.catch(() => undefined);
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}
