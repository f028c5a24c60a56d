import { Command } from 'commander';
import type { Ruleset } from '../../content/ruleset.ts';
import { allowHostOption, bindOption, dataDirOption, jsonOption, packOption, portOption } from './options.ts';
import { requirePaths, serve } from './serve.ts';
import { printJson } from './terminal.ts';

interface HostOptions {
  port?: number;
  bind?: string;
  allowHost?: string[];
  dataDir: string;
  pack?: string[];
  json?: boolean;
}

export function hostCommand(ownRuleset: () => Ruleset, staticDir: string): Command {
  return new Command('host')
    .summary('run a dedicated host')
    .description('Runs a host with no window. It serves the game at / and its health at /healthz.')
    .addOption(portOption('47800, or the next free one'))
    .addOption(bindOption())
    .addOption(allowHostOption())
    .addOption(dataDirOption())
    .addOption(packOption())
    .addOption(jsonOption())
    .action(async ({ json, allowHost, pack, ...options }: HostOptions) => {
      await requirePaths(pack);
      const host = await serve({
        ...options,
        ruleset: ownRuleset(),
        packPaths: pack,
        hostNames: allowHost,
        staticDir,
        dedicated: true,
      });
      const addresses = host.addresses();
      if (json) printJson({ url: host.url, port: host.port, addresses });
      else
        console.log(
          `Last Plateau is hosted at ${[...new Set([new URL(host.url).origin, ...addresses])].join(' and ')}\nPress Ctrl+C to stop it.`,
        );
    });
}
