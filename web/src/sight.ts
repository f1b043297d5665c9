// What an action changes comes into view, and the keyboard's focus is never dropped.

/** Scrolls as little as will show the element. Of one that is too tall, it shows the top. */
export function reveal(element: Element): void {
  const isTall = element.getBoundingClientRect().height > innerHeight;
  element.scrollIntoView({ block: isTall ? "start" : "nearest" });
}

/** A panel that somebody opens shows as much of itself as fits. */
export function revealPanels(): void {
  for (const summary of document.querySelectorAll("summary")) {
    const panel = summary.parentElement ?? summary;
    summary.addEventListener("click", () => requestAnimationFrame(() => reveal(panel)));
  }
}

/** When the element with the focus is hidden or removed, the nearest that held it takes over. */
export function guardFocus(): void {
  let path: HTMLElement[] = [];
  const isShown = (element: Element) => element.getClientRects().length > 0;
  document.addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  const rescue = () => {
    const heir = path.find(isShown);
    if (!heir || heir === path[0]) return;
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  };
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden"] };
  new MutationObserver(rescue).observe(document.body, changes);
}
