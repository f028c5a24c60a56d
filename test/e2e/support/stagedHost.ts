import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startHost } from '../../../electron/host/host.ts';
import { editedRuleset, ruleset } from '../../support/ruleset.ts';
import { BUILD } from './hostProcess.ts';

/** The real host inside this process, on loopback and by default a new data folder, for a match that was arranged beforehand. */
export async function startStagedHost(options = {}) {
  const dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), 'last-plateau-'));
  const staticDir = join(BUILD, 'renderer');
  const host = await startHost({
    ruleset,
    dataDir,
    staticDir,
    bind: '127.0.0.1',
    firstLanPort: 0,
    ...options,
    // A software renderer can keep a page from answering for longer than a real link would.
    timing: { heartbeatTimeoutMs: 3_600_000, ...options.timing },
  });
  async function close() {
    await host.close();
    if (!options.dataDir) rmSync(dataDir, { recursive: true });
  }
  return { ...host, dataDir, close };
}

/** A dedicated host whose ruleset is not the one in the page: each unit's English name begins with `prefix`. */
export function startHostWithOtherNames(prefix) {
  const renamed = editedRuleset((pack) => {
    for (const unit of Object.values(pack['text/en/roster.json'].units)) unit.name = `${prefix} ${unit.name}`;
  });
  return startStagedHost({ ruleset: renamed, dedicated: true });
}
