// The files that the build has packed, each fetched when it is first needed.

import { byId, html } from "./dom";
import { forget, keep, kept, type KeptFile } from "./files";
import { isOutdated } from "./offline";

/** A failure that another try may mend. */
export class DownloadError extends Error {}

/** A file that a newer version has replaced. */
export class OutdatedError extends DownloadError {}

/** A download that brings nothing for this long has failed. */
const STALL_MS = 20_000;

const bars = byId("downloads");
/** The browser's cache may hold a host's error page under any of these addresses. */
const failed = new Set<string>();

/** Runs `load` once, unless it fails: then the next call runs it again. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

export function isDownloading(): boolean {
  return bars.hasChildNodes();
}

/** `description` is such as "the word list". */
export async function download(address: string, description: string): Promise<ArrayBuffer> {
  const progress = html("progress");
  const bar = html("label", {}, `Fetching ${description}…`, progress);
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  bars.append(bar);
  let advice = "Check your connection";
  try {
    const cache = failed.has(address) ? "reload" : "default";
    const { body, headers, ok, status } = await fetch(address, { signal: stall.signal, cache });
    if (!ok) advice = `The site answered with error ${status}`;
    const length = Number(headers.get("Content-Length"));
    let received = 0;
    const meter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
      transform(chunk, stream) {
        received += chunk.length;
        if (length > 0) progress.value = received / length;
        clearTimeout(timer);
        timer = setTimeout(() => stall.abort(), STALL_MS);
        stream.enqueue(chunk);
      },
    });
    if (!body) throw new Error("the reply is empty");
    // A host's error page is not gzip, so it fails here just as a lost connection does.
    const contents = body.pipeThrough(meter).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(contents).arrayBuffer();
  } catch (cause) {
    failed.add(address);
    if (!stall.signal.aborted && (await isOutdated())) {
      throw new OutdatedError(`${description} has been replaced by a newer version of Parlour`);
    }
    throw new DownloadError(`${description} could not be downloaded. ${advice}`, { cause });
  } finally {
    clearTimeout(timer);
    bar.remove();
  }
}

/** Large data, kept for later visits. Its address holds a hash, so a newer version replaces it. */
export function keptDownload(
  name: string,
  address: string,
  description: string,
): () => Promise<Blob> {
  // Copies of the page in other folders of the site share this storage, and have their own data.
  const key = new URL(name, location.href).pathname;
  return once(async () => {
    // Version 1.1 kept it under its bare name, whichever copy it was.
    const old = await kept<KeptFile>(name);
    if (old?.name.startsWith(new URL("assets/", location.href).href)) await forget(name);
    const stored = await kept<KeptFile>(key);
    if (stored?.name === address) return new Blob([stored.bytes]);
    const bytes = await download(address, description);
    await keep(key, { name: address, bytes });
    return new Blob([bytes]);
  });
}
