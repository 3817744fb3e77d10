/**
 * Whether the text reached the clipboard. Call it straight from a click: Safari allows a write
 * only then, and takes a promise for a text that is not ready yet.
 */
export async function copy(text: Promise<string>): Promise<boolean> {
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  blob.catch(() => undefined);
  try {
    // Firefox has ClipboardItem only from 127.
    if (typeof ClipboardItem === "undefined") await navigator.clipboard.writeText(await text);
    else await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}
