// Tells the service worker what to keep. Without one the site still works while it is online.

import { FETCHED } from "./shipped.ts";

const used = new Set<string>();
const isReturning = Boolean(navigator.serviceWorker?.controller);
let keeper: ServiceWorker | null = null;

new BroadcastChannel(FETCHED).addEventListener("message", ({ data }) => {
  used.add(data);
  keeper?.postMessage({ used: [data] });
});

/** The page's program, and all that it has fetched or will fetch. */
export async function keepOffline(page: "studio" | "player"): Promise<void> {
  if (import.meta.env.PROD && !keeper) {
    try {
      await navigator.serviceWorker.register(page === "player" ? "../offline.js" : "offline.js");
      keeper = (await navigator.serviceWorker.ready).active;
      keeper?.postMessage({ page, isReturning, used: [...used] });
      // A new release has taken over. The page's work is saved.
      keeper?.addEventListener("statechange", () => keeper?.state === "redundant" && location.reload());
    } catch (error) {
      console.info("thermobook cannot be kept for use offline:", error);
    }
  }
}
