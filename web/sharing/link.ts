import {
  encodeLink,
  LinkError,
  MAX_URL_LENGTH,
  type SharedState,
  type TextSelection,
  type View,
} from "../../wasm/src/shared/index.js";
import { editors } from "../editor/editors.js";
import { currentDocument, type Input } from "../state/document.js";
import { isCurrent, snapshot } from "../state/results.js";
import { cursor, following, namesAt, rangeOf, selection, symbolOf } from "../state/selection.js";
import { panelsView } from "../state/view.js";

const TOO_LONG = "This is too large for a link that a browser would open.";

/** The address that opens this document and view in the full page. Throws a LinkError if there is none. */
export async function currentLink(): Promise<string> {
  const view = {
    ...panelsView(),
    ...selectionView(),
    cursor: cursorIn("source"),
    definitionsCursor: cursorIn("definitions"),
  };
  return linkTo({ ...currentDocument(), view });
}

export async function linkTo(state: SharedState): Promise<string> {
  const tooLong = new LinkError("too-large", TOO_LONG);
  const fragment = await encodeLink(state).catch((error) => {
    throw error instanceof LinkError ? tooLong : error;
  });
  const link = location.origin + location.pathname + fragment;
  if (link.length > MAX_URL_LENGTH) throw tooLong;
  return link;
}

function cursorIn(input: Input): TextSelection | undefined {
  const { anchor, head } = editors[input].state.selection.main;
  return anchor + head > 0 ? [anchor, head] : undefined;
}

/** The path is for releases that know no other field. */
function selectionView(): View {
  const [current, selected] = [snapshot.value, selection.value];
  // Until the analysis has caught up with the text, the cursor alone tells what is selected.
  if (!current || !isCurrent(current))
    return following.value ? { selection: { at: cursor.value.at } } : {};
  const { analysis } = current;
  const range = selected && rangeOf(analysis, selected);
  if (!range) return {};
  const nth = namesAt(analysis, range.from).findIndex(
    ({ kind, index }) => kind === selected.kind && index === selected.index,
  );
  return {
    selection: { at: range.from, nth: nth || undefined },
    symbol: analysis.symbols[symbolOf(analysis, selected) ?? -1]?.path,
  };
}
