import { notify } from "../state/notices.js";

/** Installs the service worker, and tells the user when it has fetched a release newer than this page. */
export async function workOffline(): Promise<void> {
  const release = document.querySelector<HTMLMetaElement>("meta[name=release]")?.content;
  try {
    navigator.serviceWorker.onmessage = ({ data }: MessageEvent<{ release: string }>) => {
      if (data.release === release) return;
      notify({
        tone: "news",
        text: "A new version of Symscope is ready.",
        action: { label: "Reload", run: () => location.reload() },
      });
    };
    const registration = await navigator.serviceWorker.register("service-worker.js");
    document.addEventListener(
      "visibilitychange",
      () => document.hidden || registration.update().catch(() => undefined),
    );
  } catch {
    // Plain HTTP, a sandboxed frame or blocked storage: the page works, but only online.
  }
}
