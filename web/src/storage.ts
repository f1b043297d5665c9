// The browser's storage, which may be blocked or full. What it refuses is held in memory.

class Store {
  readonly #refused = new Map<string, string>();

  /** Even looking at `localStorage` throws where it is blocked, so it comes as a function. */
  constructor(private readonly area: () => Storage) {}

  read(key: string): string | undefined {
    return this.#refused.get(key) ?? attempt(() => this.area().getItem(key) ?? undefined);
  }

  readJson(key: string): unknown {
    return attempt((): unknown => JSON.parse(this.read(key) ?? ""));
  }

  /** False if the value will be lost when the page closes. */
  write(key: string, value: string): boolean {
    try {
      this.area().setItem(key, value);
      this.#refused.delete(key);
      return true;
    } catch {
      this.#refused.set(key, value);
      return false;
    }
  }

  remove(key: string): void {
    this.#refused.delete(key);
    attempt(() => this.area().removeItem(key));
  }

  keys(): string[] {
    const stored = attempt(() => Object.keys(this.area())) ?? [];
    return [...new Set([...stored, ...this.#refused.keys()])];
  }
}

/** Shared by every tab, and kept between visits. */
export const browserStore = new Store(() => localStorage);
/** Kept over a reload, until the tab closes. */
export const tabStore = new Store(() => sessionStorage);

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join("");
}

/** The result of `work`, or nothing if it throws. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Asks the browser not to clear what the user made. Some ask the user, so it is once a tab. */
export function askToPersist(): void {
  const key = "parlour-asked-to-persist";
  if (tabStore.read(key)) return;
  tabStore.write(key, "yes");
  // Plain http has no `navigator.storage`.
  void attempt(() => navigator.storage.persist().catch(() => false));
}
