// Starts the page. Only what the first diagnostic needs is loaded here; the rest follows it.

import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.js";
import { startFollowingAnchor } from "./editor/anchor.js";
import { startAnnotating } from "./editor/annotations.js";
import { extendEditors, startEditors } from "./editor/editors.js";
import { acceptUndoKeys } from "./editor/history.js";
import { startRestoringSelection } from "./editor/opened-view.js";
import { startCheckingGoals } from "./lessons/verdict.js";
import { workOffline } from "./offline/register.js";
import { acceptDrops } from "./sharing/files.js";
import { startAutosave } from "./state/autosave.js";
import { snapshot, startChecking } from "./state/results.js";
import { startRouter } from "./state/router.js";
import { startSelecting } from "./state/selection.js";
import { startTheme } from "./state/view.js";
import { loadOrOfferRetry } from "./ui/lazy.js";
import "./styles/index.css";

async function start(): Promise<void> {
  startTheme();
  startAutosave();
  await startRouter();
  startChecking();
  startCheckingGoals();
  startEditors();
  startAnnotating();
  startSelecting();
  startRestoringSelection();
  startFollowingAnchor();
  acceptDrops();
  acceptUndoKeys();
  document.body.replaceChildren();
  render(<App />, document.body);
  const stop = effect(() => {
    if (!snapshot.value) return;
    stop();
    void loadTheRest();
  });
}

async function loadTheRest(): Promise<void> {
  document.documentElement.classList.add("web-fonts");
  await loadOrOfferRetry("The editor's hover, completion and keys", async () =>
    extendEditors((await import("./editor/assistance.js")).assistance),
  );
  await workOffline();
}

void start();
