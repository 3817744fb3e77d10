// The rewrites that the page offers. Their dialogs are fetched on first use.

import type { Visibility } from "../../wasm/src/api/index.js";
import { applyChanges } from "../editor/actions.js";
import { ask } from "../engine/client.js";
import { texts } from "../state/document.js";
import { notify } from "../state/notices.js";
import { isCurrent, snapshot } from "../state/results.js";
import { dialog } from "../state/view.js";
import { lazyDialog } from "../ui/lazy.js";
import type { RewriteName } from "./catalog.js";

const RewriteDialog = lazyDialog(async () => (await import("./rewrite-dialog.js")).RewriteDialog);
const RenameDialog = lazyDialog(async () => (await import("./rename-dialog.js")).RenameDialog);

export function startRewrite(name: RewriteName, onApplied?: () => void): void {
  dialog.value = <RewriteDialog name={name} onApplied={onApplied} />;
}

export function startRename(symbol: number): void {
  const current = snapshot.value;
  if (current && isCurrent(current))
    dialog.value = <RenameDialog snapshot={current} symbol={symbol} />;
}

/** A change of one word needs no preview. */
export async function setVisibility(symbol: number, visibility: Visibility): Promise<void> {
  const current = snapshot.value;
  if (!current) return;
  const rewrite = await ask(
    "visibility",
    "setVisibility",
    current.source,
    symbol,
    visibility,
    current.options,
  );
  if (!rewrite || !isCurrent(current)) return;
  const remarks = rewrite.diagnostics.map((diagnostic) => diagnostic.message);
  if (rewrite.ok)
    applyChanges({ source: rewrite.edits }, [`Made ${visibility}`, ...remarks].join(": "));
  else notify({ tone: "problem", text: remarks.join(" "), until: texts.source });
}
