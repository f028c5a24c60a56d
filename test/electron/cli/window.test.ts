import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { playCommand } from '../../../electron/cli/play.ts';
import { runWindow } from '../../../electron/cli/window.ts';

// Node stands in for Electron's binary, and the tests of the download are in installElectron.test.ts.
describe.runIf(process.platform === 'linux')('the launcher', () => {
  let project;
  const electron = (path) => join(project, 'node_modules/electron', path);

  function launch(main = '') {
    writeFileSync(join(project, 'main.cjs'), main);
    return runWindow(
      join(project, 'main.cjs'),
      { dataDir: '/saves' },
      { signal: new AbortController().signal },
    );
  }

  function installPackage() {
    mkdirSync(electron('dist'), { recursive: true });
    symlinkSync(process.execPath, electron('dist/electron'));
    writeFileSync(electron('package.json'), '{}');
    writeFileSync(electron('path.txt'), 'electron');
  }

  beforeEach(() => {
    project = mkdtempSync(join(tmpdir(), 'launcher-'));
    vi.stubEnv('DISPLAY', ':0');
    vi.stubEnv('WAYLAND_DISPLAY', '');
    vi.spyOn(console, 'error').mockReturnValue().mockClear();
  });

  afterEach(() => {
    rmSync(project, { recursive: true });
    vi.unstubAllEnvs();
  });

  test('does without a window when there is no display', async () => {
    vi.stubEnv('DISPLAY', '');
    expect(await launch()).toBe('There is no display');
  });

  test('runs the app in Electron on the data folder', async () => {
    installPackage();
    expect(await launch(`require('fs').writeFileSync(__dirname + '/given', process.argv[2])`)).toBeNull();
    expect(readFileSync(join(project, 'given'), 'utf8')).toBe('--data-dir=/saves');
  });

  test('play --allow-host opens the window, and hands it the names', async () => {
    installPackage();
    const main = join(project, 'main.cjs');
    writeFileSync(main, `require('fs').writeFileSync(__dirname + '/given', process.argv.slice(3).join())`);
    const line = '--allow-host a.example --allow-host b.example'.split(' ');
    await playCommand(expect.unreachable, project, main).parseAsync(line, { from: 'user' });
    expect(readFileSync(join(project, 'given'), 'utf8')).toBe(
      '--allow-host=a.example,--allow-host=b.example',
    );
  });

  test('does without a window when Electron fails at once', async () => {
    installPackage();
    expect(await launch('console.error("libnss3.so is missing"); process.exit(1)')).toBe(
      'Electron could not start',
    );
    expect(console.error).toHaveBeenLastCalledWith('libnss3.so is missing');
  });

  const dying = (words) =>
    `console.error('[1:FATAL:a.cc(158)] ${words}'); process.kill(process.pid, 'SIGKILL')`;

  test.each([
    'The SUID sandbox helper binary was found, but is not configured correctly.',
    'No usable sandbox!',
  ])('gives the remedy in place of "%s"', async (words) => {
    installPackage();
    expect(await launch(dying(words))).toBe('Electron has no sandbox yet');
    const helper = `'${electron('dist/chrome-sandbox')}'`;
    expect(console.error).toHaveBeenCalledExactlyOnceWith(
      expect.stringContaining(`sudo chown root ${helper} && sudo chmod 4755 ${helper}`),
    );
  });

  test('says that root gets no window', async () => {
    installPackage();
    const obstacle = await launch(dying('Running as root without --no-sandbox is not supported.'));
    expect(obstacle).toBe('Electron does not run as root');
  });
});
