/** Reports every budget. It is no test: a figure that is over says so, and the exit code stays 0. */
import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { BUILD } from '../e2e/support/hostProcess.ts';
import { benchCores } from './cores.ts';
import { benchDrawnFrames } from './drawn.ts';
import { benchFrames } from './frames.ts';
import { benchLeaks } from './leaks.ts';
import { benchOpening } from './opening.ts';
import { benchPress } from './press.ts';
import { benchCrowdAgainstRelease, benchTeamAgainstRelease } from './release.ts';
import { benchRooms } from './rooms.ts';
import { benchSize } from './size.ts';

const PARTS = {
  sim: () => execFileSync(process.execPath, [join(BUILD, 'node/cli.mjs'), 'bench'], { stdio: 'inherit' }),
  release: benchCrowdAgainstRelease,
  team: benchTeamAgainstRelease,
  cores: benchCores,
  frames: benchFrames,
  drawn: benchDrawnFrames,
  size: benchSize,
  press: benchPress,
  opening: benchOpening,
  rooms: benchRooms,
  leaks: benchLeaks,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${Object.keys(PARTS).join(', ')}`);
  process.exit(1);
}

console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}, Node ${process.version}`,
);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.log(`\n${name}`);
  await PARTS[name]();
}
