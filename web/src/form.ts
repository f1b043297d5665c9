// A form's controls, to and from the fields of a link or a draft.

import type { Fields } from "./address";
import { type Arrival, record } from "./history";
import { showDamagedLink } from "./notice";
import { abridged } from "./text";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** The fields in use. A box that is not ticked is left out. */
export function valuesOf(form: HTMLFormElement): Fields {
  const used = controlsOf(form).filter((control) => !isBox(control) || control.checked);
  return Object.fromEntries(used.map((control) => [control.name, control.value]));
}

/** Puts the form in the history. A link has what was changed, and what starts with an example. */
export function recordForm(view: string, form: HTMLFormElement): void {
  const linked = controlsOf(form).filter(
    (control) => control.hasAttribute("data-example") || isChanged(control),
  );
  const link = linked.map((control) => [control.name, valueOf(control)] as const);
  const draft = everyControlOf(form).map((control) => [keyOf(control), valueOf(control)] as const);
  record(view, Object.fromEntries(link), Object.fromEntries(draft));
}

/** Sets the controls on coming to a view. If some of a link makes no sense, the rest counts. */
export function restore(form: HTMLFormElement, { draft, link }: Arrival): void {
  if (draft) {
    for (const control of everyControlOf(form)) {
      setValue(control, draft[keyOf(control)] ?? defaultOf(control));
    }
  } else if (link) {
    const controls = controlsOf(form);
    for (const control of controls) setValue(control, defaultOf(control));
    for (const [name, value] of Object.entries(link)) {
      const control = controls.find((control) => control.name === name);
      if (control && accepts(control, value)) setValue(control, value);
      else showDamagedLink(strayField(name, value));
    }
  }
}

export function strayField(name: string, value: string): Error {
  return new Error(`“${abridged(`${name}=${value}`, 40)}” means nothing here`);
}

/** Sets the controls that the fields name, and no others. */
export function fill(form: HTMLFormElement, fields: Fields): void {
  for (const control of controlsOf(form)) {
    const value = fields[control.name];
    if (value !== undefined && value !== valueOf(control)) setValue(control, value);
  }
}

/** Calls `update` as the form is edited. Such a form is never sent anywhere. */
export function onEdit(form: HTMLFormElement, update: (name: string, value: string) => void): void {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    const control = controlsOf(form).find((control) => control === target);
    if (control) update(control.name, valueOf(control));
  });
}

/** A phrase for each control of a panel that is not at its default, such as `Most words: 2`. */
export function changesIn(panel: HTMLElement): string[] {
  const changed = controlsOf(panel).filter(isChanged);
  return changed.map((control) => {
    const texts = [...(control.labels?.[0]?.childNodes ?? [])].filter((n) => n instanceof Text);
    const label = texts.map((text) => text.data.trim()).join("");
    const choice = control instanceof HTMLSelectElement ? control.selectedOptions[0] : undefined;
    return isBox(control) ? label : `${label}: ${abridged(choice?.text ?? control.value, 40)}`;
  });
}

/** Makes each box that is marked `data-grows` as high as its text. */
export function fitBoxes(form: HTMLFormElement): void {
  for (const box of form.querySelectorAll<HTMLElement>("[data-grows]:enabled")) {
    box.style.height = "";
    box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  }
}

function controlsOf(parent: HTMLElement): Control[] {
  return [...parent.querySelectorAll<Control>("[name]:enabled")];
}

/** Those of the form's other views too. */
function everyControlOf(form: HTMLFormElement): Control[] {
  return [...form.querySelectorAll<Control>("[name]")];
}

/** Two views may each have a control of one name. */
function keyOf(control: Control): string {
  return `${control.closest<HTMLElement>("[data-in]")?.dataset.in ?? ""}/${control.name}`;
}

function isBox(control: Control): control is HTMLInputElement & { type: "checkbox" } {
  return control.type === "checkbox";
}

function isChanged(control: Control): boolean {
  return valueOf(control) !== defaultOf(control);
}

function valueOf(control: Control): string {
  return isBox(control) && !control.checked ? "" : control.value;
}

function defaultOf(control: Control): string {
  if (!(control instanceof HTMLSelectElement)) return control.defaultValue;
  return [...control.options].find((option) => option.defaultSelected)?.value ?? "";
}

function accepts(control: Control, value: string): boolean {
  if (!(control instanceof HTMLSelectElement)) return !isBox(control) || value === "on";
  return [...control.options].some((option) => option.value === value);
}

function setValue(control: Control, value: string): void {
  if (isBox(control)) control.checked = value === "on";
  else control.value = value;
}
