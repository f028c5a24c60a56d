/** The UTC date. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}
