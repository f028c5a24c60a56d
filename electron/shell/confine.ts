/** The window is a page on the host's address, with no more power than it would have in a browser. */
import type { WebContents, WebPreferences } from 'electron';

export const WEB_PREFERENCES: WebPreferences = {
  contextIsolation: true,
  sandbox: true,
  nodeIntegration: false,
  webviewTag: false,
  // It would download dictionaries.
  spellcheck: false,
};

const GRANTED = new Set([
  'fullscreen',
  // Without it, Esc leaves fullscreen and never reaches the game.
  'keyboardLock',
  // Copying a room's link or a seed.
  'clipboard-sanitized-write',
  // The socket to this host, or to a friend's.
  'loopback-network',
  'local-network',
  'local-network-access',
]);

export function confine(page: WebContents, gameUrl: string): void {
  const { origin } = new URL(gameUrl);
  const isGame = (url = '') => URL.canParse(url) && new URL(url).origin === origin;
  const stayInGame = (navigation: { url: string; preventDefault(): void }) => {
    if (!isGame(navigation.url)) navigation.preventDefault();
  };
  page.on('will-frame-navigate', stayInGame);
  page.on('will-redirect', stayInGame);
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.session.setSpellCheckerEnabled(false);
  page.session.setPermissionCheckHandler(
    (_page, permission, asker) => GRANTED.has(permission) && isGame(asker),
  );
  page.session.setPermissionRequestHandler((_page, permission, answer, { requestingUrl }) =>
    answer(GRANTED.has(permission) && isGame(requestingUrl)),
  );
}
