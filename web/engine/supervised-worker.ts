// A worker that answers one request at a time, and is ended if it fails or takes too long.

import type { Reply } from "./protocol.js";

export class SupervisedWorker {
  #worker: Worker | null = null;
  readonly #url: string;

  constructor(url: string) {
    this.#url = url;
  }

  /** The previous request must have ended. After a failure, the next one gets a fresh worker. */
  request(message: unknown, seconds: number): Promise<unknown> {
    this.#worker ??= new Worker(this.#url, { type: "module" });
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      const abort = (reason: Error): void => {
        clearTimeout(watchdog);
        worker.onmessage = worker.onerror = null;
        worker.terminate();
        this.#worker = null;
        reject(reason);
      };
      const watchdog = setTimeout(
        () => abort(new Error(`it gave no answer in ${seconds} seconds`)),
        seconds * 1000,
      );
      worker.onerror = (event) =>
        abort(new Error(event.message || "its worker could not be loaded"));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("error" in data) return abort(new Error(data.error));
        clearTimeout(watchdog);
        resolve(data.result);
      };
      worker.postMessage(message);
    });
  }
}
