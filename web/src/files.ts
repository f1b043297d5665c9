// Files too large for local storage are kept in IndexedDB, where the browser allows that.

import { createStore, del, get, set } from "idb-keyval";

/** Bytes, since Safari's private windows refuse to store a blob. */
export interface KeptFile {
  name: string;
  bytes: ArrayBuffer;
}

const store = createStore("parlour", "files");

export async function kept<T>(key: string): Promise<T | undefined> {
  try {
    return await get<T>(key, store);
  } catch {
    return undefined;
  }
}

/** False if storage is blocked or full. */
export async function keep(key: string, value: unknown): Promise<boolean> {
  try {
    await set(key, value, store);
    return true;
  } catch {
    return false;
  }
}

export async function forget(key: string): Promise<void> {
  try {
    await del(key, store);
  } catch {
    // Where storage is blocked, nothing was kept.
  }
}
