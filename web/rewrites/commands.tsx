// The rewrites that the page offers. Their dialogs are fetched on first use.

import type { Visibility } from "../../wasm/src/api/index.js";
import { applyChanges } from "../editor/actions.js";
import { ask } from "../engine/client.js";
import { notify } from "../state/notices.js";
import { isCurrent, snapshot } from "../state/results.js";
import { dialog } from "../state/view.js";
import { lazy } from "../ui/lazy.js";

const RewriteDialog = lazy(async () => (await import("./rewrite-dialog.js")).RewriteDialog);
const RenameDialog = lazy(async () => (await import("./rename-dialog.js")).RenameDialog);

export const REWRITES = {
  dce: {
    title: "Remove dead symbols",
    hint: "symbol-dce, on the DCE anchor",
    done: "Dead symbols removed",
  },
  privatize: {
    title: "Make symbols private",
    hint: "symbol-privatize, on the DCE anchor",
    done: "Symbols made private",
  },
  reduce: {
    title: "Reduce to a minimal repro",
    hint: "Keeps the first error and its cause",
    done: "Reduced",
  },
  updateMarkers: {
    title: "Update expected-* markers",
    hint: "For --verify-diagnostics",
    done: "Markers updated",
  },
};

export type RewriteName = keyof typeof REWRITES;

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
  else notify({ tone: "problem", text: remarks.join(" ") });
}
