// A group of many buttons is one stop for Tab, and the arrow keys move within it.

/** Where a key leads from the button at `index`. */
type Route = (key: string, index: number, buttons: HTMLButtonElement[]) => number | undefined;

export function steerByArrows(group: HTMLElement, route: Route = inLines): void {
  group.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLButtonElement) setTabStop(group, target);
  });
  group.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const buttons = buttonsOf(group);
    const index = buttons.findIndex((button) => button === event.target);
    const next = route(event.key, index, buttons);
    if (next === undefined) return;
    event.preventDefault();
    buttons[next]?.focus();
  });
}

/** Gives a group new items. If it has the focus, that stays at the same place among its buttons. */
export function refill(group: HTMLElement, items: Node[]): void {
  const focused = buttonsOf(group).findIndex((button) => button.matches(":focus"));
  group.replaceChildren(...items);
  setTabStop(group, buttonsOf(group)[0]);
  buttonsOf(group)[focused]?.focus();
}

export function setTabStop(group: HTMLElement, stop: Element | null | undefined): void {
  for (const button of buttonsOf(group)) button.tabIndex = button === stop ? 0 : -1;
}

export function buttonsOf(group: HTMLElement): HTMLButtonElement[] {
  return [...group.querySelectorAll("button")];
}

export function inGrid(columnCount: () => number): Route {
  return (key, index) => {
    const columns = columnCount();
    const start = index - (index % columns);
    const end = start + columns - 1;
    return {
      ArrowLeft: Math.max(index - 1, start),
      ArrowRight: Math.min(index + 1, end),
      ArrowUp: index - columns,
      ArrowDown: index + columns,
      Home: start,
      End: end,
    }[key];
  };
}

/** For a list whose items each hold a line of buttons. */
const inLines: Route = (key, index, buttons) => {
  const line = buttons[index]?.parentElement;
  const startOf = (other?: Element | null) =>
    buttons.findIndex((button) => button.parentElement === other);
  return {
    ArrowLeft: index - 1,
    ArrowRight: index + 1,
    ArrowUp: startOf(line?.previousElementSibling),
    ArrowDown: startOf(line?.nextElementSibling),
    Home: 0,
    End: buttons.length - 1,
  }[key];
};
