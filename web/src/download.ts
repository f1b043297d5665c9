/** Fetches one of the files that the build has packed. */
export async function unpacked(address: string, description: string): Promise<Blob> {
  try {
    const { body } = await fetch(address);
    // A host's error page is not gzip, so it fails here just as a lost connection does.
    const contents = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
    return new Blob([await contents.arrayBuffer()]);
  } catch {
    throw new Error(`${description} could not be downloaded`);
  }
}
