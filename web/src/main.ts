import { type Fields, fieldsOf, link, readAddress, type View } from "./address";
import { anagramViews } from "./anagram/view";
import { action, byId } from "./dom";
import { loadEngines } from "./engine/module";
import { clearNotice, showDamagedLink, showNotice } from "./notice";
import { raindropsView } from "./raindrops/view";
import { abridged, reason } from "./text";
import { gameView } from "./tictactoe/view";

const FRONT_DOOR = "check";
const COPIED_MS = 2000;

let current: View | undefined;

function followAddress(href: string, views: Map<string, View>): void {
  clearNotice();
  const address = readAddress(href);
  const name = views.has(address.name) ? address.name : FRONT_DOOR;
  let fields: Fields | undefined;
  try {
    if (name === address.name) fields = fieldsOf(address.query);
    else if (address.name !== "") throw new Error(`no view is “${abridged(address.name, 40)}”`);
  } catch (error) {
    showDamagedLink(error);
  }
  current?.close();
  reveal(name);
  current = views.get(name);
  current?.open(fields);
}

/** Shows the parts of the page whose `data-in` names this view, and marks the links to it. */
function reveal(name: string): void {
  const isNamed = (names = "") => names.split(" ").includes(name);
  for (const part of document.querySelectorAll<HTMLElement>("[data-in]")) {
    part.hidden = !isNamed(part.dataset.in);
    if (part instanceof HTMLFieldSetElement) part.disabled = part.hidden;
  }
  for (const tab of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    tab.ariaCurrent = isNamed(tab.dataset.for ?? tab.hash.slice(1)) ? "page" : null;
  }
  const heading = document.querySelector("main > :not([hidden]) h1");
  document.title = `${heading?.textContent ?? ""} · Parlour`;
}

async function copyLink(): Promise<void> {
  const address = link();
  if (address === undefined) {
    showNotice("This is too long to fit in a link.");
    return;
  }
  try {
    await navigator.clipboard.writeText(address);
  } catch {
    showNotice("The browser would not copy the link. Take it from the address bar.");
    return;
  }
  const copied = byId("copied", HTMLElement);
  copied.textContent = "Copied";
  setTimeout(() => (copied.textContent = ""), COPIED_MS);
}

async function start(): Promise<void> {
  await loadEngines();
  const views = new Map([
    ...anagramViews(),
    ["raindrops", raindropsView()],
    ["tictactoe", gameView()],
  ]);
  // Where the options stand beside the results, they push nothing down, and so start open.
  for (const options of document.querySelectorAll<HTMLDetailsElement>("details.options")) {
    options.open = matchMedia("(width >= 56rem)").matches;
  }
  action("share", () => void copyLink());
  addEventListener("hashchange", ({ newURL }) => followAddress(newURL, views));
  followAddress(location.href, views);
}

start()
  .catch((error: unknown) =>
    showNotice(`Parlour could not start: ${reason(error)}. Try reloading.`),
  )
  .finally(() => byId("loading", HTMLElement).remove());
