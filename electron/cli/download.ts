/** A download that goes on from where an earlier one stopped. */
import { createWriteStream } from 'node:fs';
import { appendFile, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';

const PARTIAL_CONTENT = 206;
const RANGE_NOT_SATISFIABLE = 416;

interface DownloadOptions {
  signal: AbortSignal;
  /** In bytes. The total is null if the server does not state it. */
  onProgress: (received: number, total: number | null) => void;
}

/** Completes `file` from `url`. The caller checks the result against a checksum. */
export async function resumeDownload(url: string, file: string, options: DownloadOptions): Promise<void> {
  const { signal, onProgress } = options;
  await appendFile(file, '');
  const { size } = await stat(file);
  const response = await fetch(url, { signal, headers: { range: `bytes=${size}-` } });
  // Nothing lies past the end of what is here.
  if (response.status === RANGE_NOT_SATISFIABLE) return response.body?.cancel();
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(`${new URL(url).host} answered ${response.status} ${response.statusText}`);
  }

  const start = response.status === PARTIAL_CONTENT ? size : 0;
  const length = response.headers.get('content-length');
  const total = length === null ? null : start + Number(length);
  let received = start;
  await pipeline(
    response.body,
    async function* (chunks: AsyncIterable<Uint8Array>) {
      for await (const chunk of chunks) {
        yield chunk;
        received += chunk.length;
        onProgress(received, total);
      }
    },
    // Written by position and not appended, so that two starts at once write the same bytes to the same place.
    createWriteStream(file, { flags: 'r+', start }),
  );
}
