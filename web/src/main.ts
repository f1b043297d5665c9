import { type Fields, fieldsOf, readAddress } from "./address";
import { anagramViews } from "./anagram/view";
import { copy } from "./clipboard";
import { action, byId } from "./dom";
import { isDownloading } from "./download";
import { arrive, currentLink, type View } from "./history";
import { clearNotice, showDamagedLink, showNotice } from "./notice";
import { keepOffline } from "./offline";
import { raindropsView } from "./raindrops/view";
import { guardFocus, revealPanels } from "./sight";
import { abridged } from "./text";
import { gameView } from "./tictactoe/view";

const FRONT_DOOR = "check";

const views = new Map<string, View>([
  ...anagramViews(),
  ["raindrops", raindropsView()],
  ["tictactoe", gameView()],
]);
let current: View | undefined;

function followAddress(): void {
  clearNotice();
  const address = readAddress();
  const name = views.has(address.name) ? address.name : FRONT_DOOR;
  let link: Fields | undefined;
  try {
    if (name === address.name) link = fieldsOf(address.query);
    else if (address.name !== "") throw new Error(`no view is “${abridged(address.name, 40)}”`);
  } catch (error) {
    showDamagedLink(error);
  }
  current?.close();
  showParts(name);
  current = views.get(name);
  current?.open(arrive(current.pastime, link));
}

/** Shows the parts of the page whose `data-in` names this view, and marks the links to it. */
function showParts(name: string): void {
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

function copyLink(): void {
  const link = currentLink();
  if (link === undefined) showNotice("This is too long to fit in a link.");
  else void copy(link, byId("copied"));
}

// Where the options stand beside the results, they push nothing down, and so start open.
for (const options of document.querySelectorAll<HTMLDetailsElement>("details[data-beside]")) {
  options.open = matchMedia("(width >= 56rem)").matches;
}
revealPanels();
action("share", copyLink).hidden = false;
addEventListener("popstate", followAddress);
byId("loading").remove();
followAddress();
guardFocus();
void keepOffline(isDownloading);
