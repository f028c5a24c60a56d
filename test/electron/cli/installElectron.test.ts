/** Electron's real install script and download library, against a mirror on loopback that holds a made-up archive. */
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { installElectron } from '../../../electron/cli/installElectron.ts';
import { findElectronBinary } from '../../../electron/cli/findElectron.ts';

const BINARY = Buffer.alloc(2_000_000, 'electron');
const ARCHIVE = Buffer.from(zipSync({ electron: BINARY, version: Buffer.from('45.0.0') }, { level: 0 }));
const HALF = 1_000_000;
const IN_BACKGROUND = 'Electron is downloading in the background';
const NEVER = 1_000_000;

describe.runIf(process.platform === 'linux')("Electron's download", () => {
  let project, electronPackage, mirror, respond, ranges, printed, stop;

  function start(firstWaitMs = NEVER) {
    stop = new AbortController();
    return installElectron(electronPackage, { signal: stop.signal, cacheDir: project, firstWaitMs });
  }
  const partial = () => join(project, `electron-download/45.0.0-linux-${process.arch}.zip`);
  const hasPrinted = (words) => expect.poll(() => printed.join('\n')).toMatch(words);
  const isInstalled = () => readFileSync(findElectronBinary(electronPackage)!).equals(BINARY);

  function sendRest(response, from) {
    const status = from < ARCHIVE.length ? 206 : 416;
    response.writeHead(status, { 'content-length': ARCHIVE.length - from }).end(ARCHIVE.subarray(from));
  }
  function sendHalf(response) {
    response.writeHead(206, { 'content-length': ARCHIVE.length }).write(ARCHIVE.subarray(0, HALF));
  }
  function leaveBehind(bytes) {
    mkdirSync(join(project, 'electron-download'));
    writeFileSync(partial(), bytes);
  }

  beforeEach(async () => {
    project = mkdtempSync(join(tmpdir(), 'download-'));
    electronPackage = join(project, 'electron');
    cpSync('node_modules/electron/install.js', join(electronPackage, 'install.js'));
    symlinkSync(resolve('node_modules'), join(project, 'node_modules'));
    writeFileSync(join(electronPackage, 'package.json'), '{"version":"45.0.0"}');
    const checksums = {
      [`electron-v45.0.0-linux-${process.arch}.zip`]: createHash('sha256').update(ARCHIVE).digest('hex'),
    };
    writeFileSync(join(electronPackage, 'checksums.json'), JSON.stringify(checksums));

    [ranges, printed, respond] = [[], [], sendRest];
    mirror = createServer(({ headers }, response) => {
      ranges.push(headers.range);
      respond(response, Number(/\d+/.exec(headers.range ?? '0')));
    });
    await once(mirror.listen(0, '127.0.0.1'), 'listening');
    // Of the ways to name a mirror, this one overrides all others.
    vi.stubEnv('npm_config_electron_mirror', `http://127.0.0.1:${mirror.address().port}/`);
    vi.stubEnv('electron_config_cache', join(project, 'cache'));
    vi.spyOn(console, 'error').mockImplementation((line) => printed.push(line));
  });

  afterEach(() => {
    stop.abort();
    mirror.close().closeAllConnections();
    vi.unstubAllEnvs();
    rmSync(project, { recursive: true });
  });

  test('on a fast link, the first start shows progress and gets its window', async () => {
    expect(await start()).toBeNull();
    expect(isInstalled()).toBe(true);
    expect(ranges).toEqual(['bytes=0-']);
    expect(printed.at(-1)).toBe('Electron: 2 of 2 MB');
  });

  test('on a slow link, the next start does not wait, and fetches only the rest', async () => {
    respond = sendHalf;
    expect(await start(1)).toBe(IN_BACKGROUND);
    await expect.poll(() => statSync(partial()).size).toBe(HALF);
    stop.abort();

    respond = sendRest;
    expect(await start()).toBe(IN_BACKGROUND);
    await hasPrinted('Electron is installed');
    expect(ranges).toEqual(['bytes=0-', `bytes=${HALF}-`]);
    expect(isInstalled()).toBe(true);
  });

  test('a mirror that cannot resume sends it all again', async () => {
    leaveBehind(ARCHIVE.subarray(0, HALF));
    respond = (response) => response.end(ARCHIVE);
    await start();
    await hasPrinted('Electron is installed');
    expect(isInstalled()).toBe(true);
  });

  test('an archive that had arrived whole is used', async () => {
    leaveBehind(ARCHIVE);
    await start();
    await hasPrinted('Electron is installed');
    expect(isInstalled()).toBe(true);
  });

  test('a damaged archive is never installed, nor resumed again', async () => {
    leaveBehind(Buffer.alloc(HALF));
    await start();
    await hasPrinted(/could not be installed.*checksum/);
    expect(findElectronBinary(electronPackage)).toBeUndefined();
    await start();
    await hasPrinted('Electron is installed');
    expect(ranges.at(-1)).toBe('bytes=0-');
  });

  test("a refusal gives the server's answer", async () => {
    respond = (response) => response.writeHead(403).end();
    expect(await start()).toMatch(/could not be installed \(127\.0\.0\.1:\d+ answered 403 Forbidden\)/);
  });

  test('a broken connection gives its cause', async () => {
    respond = (response) => response.destroy();
    expect(await start()).toBe('Electron could not be installed (other side closed)');
  });

  test('an archive that cannot be unpacked gives the reason', async () => {
    writeFileSync(join(electronPackage, 'dist'), 'not a folder');
    expect(await start()).toMatch(/could not be installed \(Error: .*exists/);
  });
});
