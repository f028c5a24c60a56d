/** The lines of the list of past runs, kept so that a replay is read for the list only once. It can always be made again. */
import { z } from 'zod';
import { VERSION } from '../protocol/version.ts';
import { formatDocument, parseDocument, type DocumentFormat } from '../stored/documents.ts';
import { listedReplaySchema, type ListedReplay, type Replay } from './format.ts';
import { listingOf } from './listing.ts';

/** `stamp` changes whenever the replay's file does. */
const lineSchema = z.object({ stamp: z.string(), listed: listedReplaySchema });
type Line = z.infer<typeof lineSchema>;

const REPLAY_INDEX: DocumentFormat<{ game: string; lines: Line[] }> = {
  name: 'replay-index',
  schema: z.object({ game: z.string(), lines: z.array(lineSchema) }),
  upgrades: [],
};

export interface StoredReplay {
  file: string;
  /** Taken before it is read. Null where there is none to go by, so that it is read each time. */
  stamp: string | null;
  /** Null for one that cannot be listed. */
  read(): Promise<Replay | null>;
}

export class ReplayIndex {
  private lines: Map<string, Line>;

  /** Text that cannot be read gives an empty index. So does another version's, whose lines may hold less. */
  constructor(text: string) {
    const reading = parseDocument(REPLAY_INDEX, text);
    const lines = reading.ok && reading.data.game === VERSION.game ? reading.data.lines : [];
    this.lines = new Map(lines.map((line) => [line.listed.file, line]));
  }

  get text(): string {
    return formatDocument(REPLAY_INDEX, { game: VERSION.game, lines: [...this.lines.values()] });
  }

  /** Lists them, the newest first, and from then on holds their lines and no others. */
  async update(stored: StoredReplay[]): Promise<{ listed: ListedReplay[]; isChanged: boolean }> {
    const before = this.lines;
    const lines = new Map<string, Line>();
    const listed: ListedReplay[] = [];
    for (const each of stored) {
      const { file, stamp } = each;
      const known = before.get(file);
      const line = known?.stamp === stamp ? known : await lineOf(each);
      if (line) listed.push(line.listed);
      if (line && stamp !== null) lines.set(file, line);
    }
    this.lines = lines;
    return {
      listed: listed.sort((a, b) => b.startedAt - a.startedAt),
      isChanged: lines.size !== before.size || [...lines].some(([file, line]) => before.get(file) !== line),
    };
  }
}

async function lineOf(stored: StoredReplay): Promise<Line | null> {
  const replay = await stored.read();
  return replay && { stamp: stored.stamp ?? '', listed: listingOf(replay, stored.file) };
}
