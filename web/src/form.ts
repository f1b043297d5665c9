// A form's controls, to and from the fields of a link.

import type { Fields } from "./address";
import { showDamagedLink } from "./notice";
import { abridged } from "./text";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** The fields in use. A box that is not ticked is left out. */
export function valuesOf(form: HTMLFormElement): Fields {
  const used = controlsOf(form).filter((control) => !isBox(control) || control.checked);
  return Object.fromEntries(used.map((control) => [control.name, control.value]));
}

/** The fields that a link needs: those that were changed, and those that start with an example. */
export function linkFieldsOf(form: HTMLFormElement): Fields {
  const needed = controlsOf(form).filter(
    (control) => control.hasAttribute("data-example") || valueOf(control) !== defaultOf(control),
  );
  return Object.fromEntries(needed.map((control) => [control.name, valueOf(control)]));
}

/** Sets the controls from a link. If some of it makes no sense, the rest still counts. */
export function restore(form: HTMLFormElement, fields: Fields): void {
  const controls = controlsOf(form);
  for (const control of controls) setValue(control, defaultOf(control));
  for (const [name, value] of Object.entries(fields)) {
    const control = controls.find((control) => control.name === name);
    if (control && accepts(control, value)) {
      setValue(control, value);
    } else {
      showDamagedLink(strayField(name, value));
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
    if (value !== undefined) setValue(control, value);
  }
}

/** Calls `update` as the form is edited. Such a form is never submitted. */
export function onEdit(form: HTMLFormElement, update: (name: string) => void): void {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    const control = controlsOf(form).find((control) => control === target);
    if (control) update(control.name);
  });
}

function controlsOf(form: HTMLFormElement): Control[] {
  return [...form.querySelectorAll<Control>("[name]:enabled")];
}

function isBox(control: Control): control is HTMLInputElement & { type: "checkbox" } {
  return control.type === "checkbox";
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
