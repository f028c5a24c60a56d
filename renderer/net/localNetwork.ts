/** Loopback, link-local and private ranges, as `URL` spells them. */
const LOCAL_IPV4 =
  /^(10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/;
const LOCAL_IPV6 = /^\[(::1\]|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/;
const LOCAL_NAME = /^[^.:]+$|\.(local|localhost)$/;

/** Judged by its spelling, since a page cannot look a name up. */
export function isOnLocalNetwork(origin: string): boolean {
  try {
    const { hostname } = new URL(origin);
    return [LOCAL_IPV4, LOCAL_IPV6, LOCAL_NAME].some((pattern) => pattern.test(hostname));
  } catch {
    // `URL.canParse` is newer than the oldest browsers that the game runs in.
    return false;
  }
}
