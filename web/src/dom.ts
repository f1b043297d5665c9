// Elements are built here and never from markup, so a user's text can only ever be text.

type Attributes = Record<string, string | number | boolean | undefined>;
type Content = Node | string | false | undefined;
export type Child = Content | Content[];

/** The element of `index.html` with this id. */
export function byId(id: string): HTMLElement;
export function byId<T extends Element>(id: string, type: new () => T): T;
export function byId(id: string, type: new () => Element = HTMLElement): Element {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} called ${id}`);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(
  attributes: Attributes,
  press: (event: MouseEvent) => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", press);
  return element;
}

/** Gives a button of `index.html` its action. */
export function action(id: string, press: () => void): HTMLButtonElement {
  const element = byId(id, HTMLButtonElement);
  element.addEventListener("click", () => {
    if (element.ariaDisabled !== "true") press();
  });
  return element;
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function setUsable(element: HTMLButtonElement, isUsable: boolean): void {
  element.ariaDisabled = String(!isUsable);
}

/** Leaves equal text alone, so that a screen reader does not repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Leaves equal children alone too, so that a press on one is not lost, and nor is the focus. */
export function setChildren(element: Element, ...children: Child[]): void {
  const wanted = filled(element.cloneNode() as Element, {}, children);
  if (!wanted.isEqualNode(element)) element.replaceChildren(...wanted.childNodes);
}

/** Sets a line of status. Its tone, such as `refusal`, picks its colour. */
export function say(status: HTMLElement, text: string, tone = ""): void {
  setText(status, text);
  status.dataset.tone = tone;
}

/** Calls `take` with the files that are chosen, even if they are the same ones again. */
export function onFiles(id: string, take: (files: [File, ...File[]]) => void): void {
  const input = byId(id, HTMLInputElement);
  input.addEventListener("change", () => {
    const [first, ...others] = input.files ?? [];
    input.value = "";
    if (first) take([first, ...others]);
  });
}

function filled<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.flat().filter((child) => child !== undefined && child !== false));
  return element;
}
