import { Command } from 'commander';
import type { Ruleset } from '../../content/ruleset.ts';
import { allowHostOption, bindOption, dataDirOption, jsonOption, portOption } from './options.ts';
import { serve } from './serve.ts';
import { printJson } from './terminal.ts';

interface HostOptions {
  port?: number;
  bind?: string;
  allowHost?: string[];
  dataDir: string;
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
    .addOption(jsonOption())
    .action(async ({ json, allowHost, ...options }: HostOptions) => {
      const host = await serve({
        ...options,
        ruleset: ownRuleset(),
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
