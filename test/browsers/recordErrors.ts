/**
 * Runs in the page before the game. WebKit keeps no console for a page under automation, so the page keeps its own:
 * what it logs as an error, throws, fails to load or tries against its policy.
 */
export function recordErrors() {
  const record = (error) => {
    sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? '[]'), String(error)]);
  };
  const log = console.error;
  console.error = (...parts) => {
    record(parts.join(' '));
    log(...parts);
  };
  addEventListener('error', ({ message, target }) => record(message ?? target.src ?? target.href), true);
  addEventListener('unhandledrejection', ({ reason }) => record(reason));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => record(`Blocked: ${blockedURI}`));
}
