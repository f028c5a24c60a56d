/** A browser may ask first, and read the file only then. */
const TIME_TO_SAVE_MS = 60_000;

/** Offers JSON, or any blob, as a file to save. The browser makes the name fit for its file system. */
export function download(name: string, content: string | Blob): void {
  const blob = typeof content === 'string' ? new Blob([content], { type: 'application/json' }) : content;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
}
