/** A browser may ask first, and read the file only then. */
const TIME_TO_SAVE_MS = 60_000;

/** Offers JSON as a file to save. The browser makes the name fit for its file system. */
export function download(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
}
