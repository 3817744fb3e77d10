import { once } from "node:events";
import { createServer } from "node:http";
import { course, readLessons, shared } from "../support/lessons.mjs";
import { assertText, open, Playground } from "./playground.mjs";

export const lessonPane = ({ page }) => page.getByRole("region", { name: "Lesson", exact: true });

export function linkToLessons(yaml) {
  return shared.encodeLink(course.handOut(readLessons(yaml), false));
}

/** Types over the source, with no need of the clipboard, which a frame may lack. */
export async function retype({ editor }, text) {
  await editor.press("ControlOrMeta+a");
  await editor.page().keyboard.insertText(text);
}

export async function applySolution(app) {
  await app.button("Show solution").click();
  await app.button("Apply").click();
  await assertText(lessonPane(app), /Solved\./);
}

export async function shareWithWork(app) {
  await app.button("Share").click();
  await assertText(app.dialog, /Link copied/);
  await app.page.getByLabel("Include my work").check();
  await assertText(app.dialog, /Link copied/);
  return app.page.getByLabel("Copied text").inputValue();
}

/** What a browser that blocks third-party cookies does to another site's frame. */
function blockStorageInFrames() {
  if (window === top) return;
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  }
}

/** A fresh browser on another site's page, which holds this HTML. Gives the playground in its iframe. */
export async function openInFrame(t, html, options) {
  const server = createServer((_, response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end(`<!doctype html>${html}`),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const site = `http://localhost:${server.address().port}`;
  const { page } = await open(t, site, { site, initScript: blockStorageInFrames, ...options });
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  return Object.assign(new Playground(frame), { outer: page });
}
