import type { Reply } from "./protocol.js";

/** A worker's side of SupervisedWorker: each request gets one reply. */
export function serve<Request>(answer: (request: Request) => Promise<unknown>): void {
  addEventListener("message", async ({ data }: MessageEvent<Request>) => {
    const reply: Reply = await answer(data).then(
      (result) => ({ result }),
      (error) => ({ error: String(error) }),
    );
    postMessage(reply);
  });
}
