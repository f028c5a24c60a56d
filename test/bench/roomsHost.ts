/** A dedicated host in a process of its own. Every run in it begins in one late round, which four bots played up to. */
import { playExpedition } from '../../sim/bots/play.ts';
import { setSeatKind } from '../../sim/expedition/seats.ts';
import { expeditionMatch, expeditionMode } from '../../sim/match/expedition.ts';
import { startStagedHost } from '../e2e/support/stagedHost.ts';
import { copyMatch } from '../support/copyMatch.ts';
import { ruleset } from '../support/ruleset.ts';

const { match } = playExpedition(ruleset, {
  seed: '1',
  difficulty: 'easy',
  players: 4,
  length: 'full',
  bot: 'standard',
  untilRound: 10,
});
const runs = [];

function start(_ruleset, { seats }) {
  const run = copyMatch(match);
  seats.forEach(({ kind, name }, seat) => setSeatKind(run, seat, kind, name));
  runs.push(run);
  return expeditionMatch(run);
}

const host = await startStagedHost({
  dedicated: true,
  port: 0,
  modes: { expedition: { ...expeditionMode, start } },
});
process.on('message', () =>
  process.send({
    ticks: runs.map(({ battle }) => battle?.tick),
    seconds: performance.now() / 1000,
    busySeconds: (process.cpuUsage().user + process.cpuUsage().system) / 1e6,
    megabytes: process.resourceUsage().maxRSS / 1000,
  }),
);
process.on('disconnect', () => void host.close().then(() => process.exit()));
process.send({ url: host.url });
