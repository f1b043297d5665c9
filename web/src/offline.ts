// The service worker keeps the page and its engines, so that it opens with no network.
//
// A newer version is stored beside the old one and waits, so that a page never mixes the two. When
// the user takes it, every tab reloads, and finds its draft and its game where it left them.

import { Workbox } from "workbox-window";
import { action } from "./dom";
import { isDownloading } from "./download";

const POLL_MS = 1500;

export async function keepOffline(): Promise<void> {
  // Storing everything would slow the download that somebody is waiting for.
  do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  while (isDownloading());

  const workbox = new Workbox("./sw.js");
  const update = action("update", () => workbox.messageSkipWaiting());
  workbox.addEventListener("waiting", () => {
    update.hidden = false;
    workbox.addEventListener("controlling", () => location.reload());
  });
  try {
    await workbox.register();
  } catch {
    // Private windows and plain http have no service workers. The page works without one.
  }
}
