import { showNotice } from "./notice";

const CONFIRMATION_MS = 2000;

/** Copies the text, and says so in `confirmation`. If the browser refuses, it shows the text. */
export async function copy(text: string, confirmation: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    showNotice(`The browser would not copy it. Here it is: ${text}`);
    return;
  }
  confirmation.textContent = "Copied";
  setTimeout(() => (confirmation.textContent = ""), CONFIRMATION_MS);
}
