// The WebAssembly module is fetched and compiled once. The page and every worker share it.

import init from "#wasm";
import address from "../../generated/engines.dat?url";
import { unpacked } from "../download";

let compiled: Promise<WebAssembly.Module> | undefined;

export function compiledModule(): Promise<WebAssembly.Module> {
  compiled ??= unpacked(address, "the engines")
    .then((file) => file.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes));
  return compiled;
}

/** Readies the page's own instance, for what is instant: the rules of a game in play. */
export async function loadEngines(): Promise<void> {
  await init({ module_or_path: compiledModule() });
}
