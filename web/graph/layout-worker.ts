// Runs Graphviz off the main thread: DOT in, its JSON layout out.

import { instance } from "@viz-js/viz";
import type { Reply } from "../engine/protocol.js";

const graphviz = instance();

async function layOut(dot: string): Promise<Reply> {
  try {
    return {
      result: JSON.parse((await graphviz).renderString(dot, { format: "json0", yInvert: true })),
    };
  } catch (error) {
    return { error: String(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<string>) =>
  postMessage(await layOut(data)),
);
