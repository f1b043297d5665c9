// The banner, for trouble that belongs to no one field.

import { action, byId } from "./dom";
import { reason } from "./text";

const banner = byId("notice");
const message = byId("notice-text");

action("dismiss", clearNotice);

export function showNotice(text: string): void {
  banner.hidden = false;
  message.textContent = text;
}

export function showDamagedLink(error: unknown): void {
  showNotice(`This link is damaged: ${reason(error)}. Ask for it again, or carry on from here.`);
}

export function clearNotice(): void {
  banner.hidden = true;
  message.textContent = "";
}
