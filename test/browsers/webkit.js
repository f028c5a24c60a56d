/** WebKitGTK's MiniBrowser, over plain WebDriver. It has Safari's engine, and none of an iPhone's habits. */
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

/** Free, since the network namespace is the test's own. */
const PORT = 4444;
const KEYS = { Enter: '\uE007', Control: '\uE009' };

async function ask(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${PORT}${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
  return value;
}

export async function startWebKit({ env, width, height }) {
  // GTK's way to ask for reduced motion.
  const settings = join(env.HOME, '.config/gtk-3.0');
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, 'settings.ini'), '[Settings]\ngtk-enable-animations=false\n');

  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${PORT}`], {
    // WebKitGTK's 2D painting on an emulated graphics card now and then crashes in Skia's cache. WebGL is not affected.
    env: { ...env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' },
    stdio: 'ignore',
  });
  while (!(await ask('GET', '/status').catch(() => null))) {
    if (driver.exitCode !== null) throw new Error('WebKitWebDriver did not start');
    await pause(100);
  }

  const [binary] = execFileSync('dpkg', ['-L', 'libwebkit2gtk-4.1-0'], { encoding: 'utf8' }).match(
    /^.*\/MiniBrowser$/m,
  );
  const alwaysMatch = {
    'webkitgtk:browserOptions': { binary, args: ['--automation'] },
    timeouts: { script: 180_000 },
  };
  const { sessionId } = await ask('POST', '/session', { capabilities: { alwaysMatch } });
  const order = (path, body) => ask('POST', `/session/${sessionId}/${path}`, body);
  const perform = (type, actions) => order('actions', { actions: [{ type, id: type, actions }] });
  await order('window/rect', { width, height });

  return {
    open: (url) => order('url', { url }),
    evaluate: (expression) => order('execute/sync', { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      perform('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    press: (...keys) =>
      perform('key', [
        ...keys.map((key) => ({ type: 'keyDown', value: KEYS[key] ?? key })),
        ...keys.toReversed().map((key) => ({ type: 'keyUp', value: KEYS[key] ?? key })),
      ]),
    screenshot: () => ask('GET', `/session/${sessionId}/screenshot`),
  };
}
