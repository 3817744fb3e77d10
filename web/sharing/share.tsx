import { dialog } from "../state/view.js";
import { lazyDialog } from "../ui/lazy.js";
import { copy } from "./clipboard.js";
import { currentLink } from "./link.js";

const ShareDialog = lazyDialog(async () => (await import("./share-dialog.js")).ShareDialog);

/** Copies the link at once, and opens the dialog with the other ways to share. */
export function share(): void {
  const link = currentLink();
  dialog.value = <ShareDialog link={link} copied={copy(link)} onReduced={share} />;
}
