import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const BUILD = resolve(process.env.LAST_PLATEAU_BUILD ?? 'dist');

export function journalsIn(dataDir) {
  const files = readdirSync(dataDir, { recursive: true }).filter((file) => file.endsWith('.journal'));
  return files.map((file) => readFileSync(join(dataDir, file), 'utf8')).join('');
}

/** The built game in a process of its own, on a free loopback port and with a new data folder. */
export class HostProcess {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'last-plateau-'));
  /** With no token, as a guest would open it. */
  url = '';
  ownerUrl = '';
  port = 0;
  readonly #cli;
  readonly #nodeFlags;
  #child;

  constructor(cli = join(BUILD, 'node/cli.mjs'), nodeFlags = []) {
    this.#cli = cli;
    this.#nodeFlags = nodeFlags;
  }

  /** Runs `last-plateau play`. Called again after `kill`, it takes the same port and data folder. */
  play(...options) {
    return this.#start('play', '--no-open', ...options);
  }

  /** Runs `last-plateau host`, which has no owner. */
  dedicate(...options) {
    return this.#start('host', ...options);
  }

  async kill(signal = 'SIGKILL') {
    if (this.#child?.kill(signal)) await once(this.#child, 'exit');
  }

  /** A page is shown a command's result before it is on disk, so wait for it here before a kill. */
  journals() {
    return journalsIn(this.dataDir);
  }

  async dispose() {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  async #start(...command) {
    const options = [
      '--json',
      '--bind',
      '127.0.0.1',
      '--port',
      String(this.port),
      '--data-dir',
      this.dataDir,
    ];
    this.#child = spawn(process.execPath, [...this.#nodeFlags, this.#cli, ...command, ...options], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    for await (const line of createInterface(this.#child.stdout)) {
      Object.assign(this, JSON.parse(line));
      return;
    }
    throw new Error(`last-plateau ${command.join(' ')} ended before it served the game`);
  }
}
