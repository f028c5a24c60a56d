import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { runWindow } from '../../../electron/cli/window.ts';

// Node stands in for Electron's binary, and a small script for its download.
describe.runIf(process.platform === 'linux')('the launcher', () => {
  let project;
  const electron = (path) => join(project, 'node_modules/electron', path);

  function launch(main = '') {
    writeFileSync(join(project, 'main.cjs'), main);
    return runWindow(join(project, 'main.cjs'), '/saves');
  }

  function installPackage(download) {
    mkdirSync(electron('dist'), { recursive: true });
    symlinkSync(process.execPath, electron('dist/electron'));
    writeFileSync(electron('package.json'), '{}');
    writeFileSync(electron('install.js'), download);
  }

  beforeEach(() => {
    project = mkdtempSync(join(tmpdir(), 'launcher-'));
    vi.stubEnv('DISPLAY', ':0');
    vi.stubEnv('WAYLAND_DISPLAY', '');
    vi.spyOn(console, 'error').mockReturnValue();
  });

  afterEach(() => {
    rmSync(project, { recursive: true });
    vi.unstubAllEnvs();
  });

  test('does without a window when there is no display', async () => {
    vi.stubEnv('DISPLAY', '');
    expect(await launch()).toBe('There is no display');
  });

  test('does without a window when the download fails', async () => {
    installPackage('process.exit(1)');
    expect(await launch()).toBe('Electron could not be downloaded');
  });

  test('downloads Electron, and runs the app in it on the data folder', async () => {
    installPackage(`require('fs').writeFileSync(__dirname + '/path.txt', 'electron')`);
    expect(await launch(`require('fs').writeFileSync(__dirname + '/given', process.argv[2])`)).toBeNull();
    expect(readFileSync(join(project, 'given'), 'utf8')).toBe('--data-dir=/saves');
  });

  test('does without a window when Electron fails at once', async () => {
    installPackage('');
    writeFileSync(electron('path.txt'), 'electron');
    expect(await launch('process.exit(1)')).toBe('Electron could not start');
  });
});
