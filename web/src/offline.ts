// The service worker keeps the page and its engines, so that it opens with no network.
//
// A newer version is stored beside the old one and waits, so that a page never mixes the two. When
// the user takes it, every tab reloads, and finds its draft and its game where it left them.

import { action } from "./dom";

const SCRIPT = "./sw.js";
const POLL_MS = 1500;
/** How often an open page looks for a newer version, or tries a failed install again. */
const CHECK_MS = 10 * 60_000;

const offer = action("update", () => void update());
let registration: ServiceWorkerRegistration | undefined;

export async function keepOffline(isDownloading: () => boolean): Promise<void> {
  // Storing everything would slow the download that somebody is waiting for.
  do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  while (isDownloading());

  setInterval(() => void check(), CHECK_MS);
  addEventListener("online", () => void check());
  document.addEventListener("visibilitychange", () => void (document.hidden || check()));
  await check();
}

/** Whether the host has another version now. Each version's service worker lists its files. */
export async function isOutdated(): Promise<boolean> {
  try {
    const listed = await (await fetch(SCRIPT, { cache: "no-store" })).text();
    const ownScript = import.meta.url.slice(import.meta.url.lastIndexOf("/") + 1);
    return listed.includes("revision") && !listed.includes(ownScript);
  } catch {
    return false;
  }
}

/** Reloads the page in the newest version, once that is stored. */
export async function update(): Promise<void> {
  if (!registration?.waiting) await check();
  if (registration?.waiting) registration.waiting.postMessage({ type: "SKIP_WAITING" });
  else location.reload();
}

/** Stores the page, or a newer version of it, unless that is done. */
async function check(): Promise<void> {
  try {
    // A first install that fails is forgotten, so each check registers afresh.
    registration = await navigator.serviceWorker.register(SCRIPT);
    // Another tab may be the one that finds a newer version.
    registration.onupdatefound = () => void check();
    if (!registration.installing) await registration.update();
  } catch {
    // Private windows and plain http have no service workers. The page works without one.
    if (await isOutdated()) offer.hidden = false;
  }
  const installing = registration?.installing;
  if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
  if (!registration?.waiting || !registration.active) return;
  offer.hidden = false;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
}
