// What each address opens.

import { decodeLink, type SharedState, starterOf } from "../../wasm/src/shared/index.js";
import welcome from "../content/examples/welcome.mlir";
import { draftHref, MAIN_DRAFT, readDraft } from "./drafts.js";
import type { Destination } from "./page.js";

/** Throws an error whose message is for the user. */
export async function resolve(hash: string): Promise<Destination> {
  if (hash === "") return mainDraft();
  const [, kind, id = ""] = /^#(draft|example|lesson)(?:\/(.*))?$/.exec(hash) ?? [];
  if (kind === "draft") return savedDraft(id);
  if (kind === "example") return example(id);
  if (kind === "lesson") return (await import("../lessons/addresses.js")).builtInLesson(id);
  const state = await decodeLink(hash);
  if (state.course) return (await import("../lessons/links.js")).linkedLesson(hash, state);
  return readOnly("Linked source", hash, state);
}

export function mainDraft(): Destination {
  return {
    page: { title: "Your draft", address: draftHref(MAIN_DRAFT), draft: MAIN_DRAFT },
    work: readDraft(MAIN_DRAFT) ?? { source: welcome, options: {} },
  };
}

function readOnly(title: string, address: string, work: SharedState): Destination {
  return { page: { title, address, draft: null }, work };
}

function savedDraft(id: string): Destination {
  const draft = readDraft(id);
  if (!draft)
    throw new Error(
      "This address names a draft that is not in this browser. To send your work to someone, copy a link to it.",
    );
  return { page: { title: draft.title, address: draftHref(id), draft: id }, work: draft };
}

async function example(id: string): Promise<Destination> {
  const found = (await import("content:examples")).default.find((entry) => entry.id === id);
  if (!found) throw new Error(`There is no example named "${id}".`);
  return readOnly(found.title, `#example/${id}`, starterOf(found));
}
