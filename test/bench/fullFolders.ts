/** Data folders that hold much. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { renamed } from '../../electron/host/storage/recovery.ts';
import { formatSnapshot, RUN } from '../../electron/host/storage/snapshot.ts';
import { randomDesign } from '../../sim/balance/randomDesigns.ts';
import { CODE_LETTERS } from '../../sim/protocol/room.ts';
import { createStream } from '../../sim/random.ts';
import { fileNameOf, REPLAY } from '../../sim/replay/format.ts';
import { readReplay } from '../../sim/replay/reading.ts';
import { formatDocument, parseDocument } from '../../sim/stored/documents.ts';
import { DESIGNS } from '../../sim/stored/library.ts';
import { RECORD } from '../../sim/stored/record.ts';
import { entry } from '../sim/record/runs.ts';
import { resealed } from '../sim/replay/recordings.ts';
import { ruleset } from '../support/ruleset.ts';

/** From the repository's root, since the benchmarks are bundled. */
const RELEASED = 'test/fixtures/release-0.1.0/data';
const SHORTEST_FINISHED_RUN = 'expedition-1798578743439.replay.json';

const released = (...path) => readFileSync(join(RELEASED, ...path), 'utf8');
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Each is one of those files, as a run of its own. */
function replayFiles(count, files) {
  const replays = files.map((file) => readReplay(released('replays', file)).replay);
  return Object.fromEntries(
    times(count, (index) => {
      const replay = resealed({ ...replays[index % replays.length], startedAt: index * 3_600_000 });
      return [`replays/${fileNameOf(replay)}`, formatDocument(REPLAY, replay)];
    }),
  );
}

function runFiles(count) {
  const { data } = parseDocument(RUN, released('runs/KKGH.json'));
  return Object.fromEntries(
    times(count, (index) => {
      const code = `BB${CODE_LETTERS[Math.floor(index / CODE_LETTERS.length)]}${CODE_LETTERS[index % CODE_LETTERS.length]}`;
      return [`runs/${code}.json`, formatSnapshot(renamed(data, code))];
    }),
  );
}

/** The text of each file, by its path. The record has an entry for each replay, and has read them all. */
export function playedFolder({ replays, designs, runs }) {
  const stream = createStream('bench', 'designs');
  const kinds = readdirSync(join(RELEASED, 'replays')).filter((file) => file.endsWith('.json'));
  return {
    ...replayFiles(replays, kinds),
    ...runFiles(runs),
    'designs.json': formatDocument(
      DESIGNS,
      times(designs, (index) => ({ id: String(index), design: randomDesign(ruleset, stream) })),
    ),
    'record.json': formatDocument(RECORD, { runs: times(replays, entry), trials: [], unreadReplays: [] }),
  };
}

/** Replays of finished runs, and no record yet. */
export const folderBeforeRecord = (replays) => replayFiles(replays, [SHORTEST_FINISHED_RUN]);
