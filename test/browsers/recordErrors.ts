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
  const onError = ({ message, target }) => {
    // Firefox fails the hint for a module that it has already, and logs nothing. One that is missing rejects its import.
    if (target.rel !== 'modulepreload') record(message ?? target.src ?? target.href);
  };
  addEventListener('error', onError, true);
  addEventListener('unhandledrejection', ({ reason }) => record(reason));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => record(`Blocked: ${blockedURI}`));
}
