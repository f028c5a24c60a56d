/** A replay in the data folder. On disk it only names its ruleset; it is read and written as one that carries it. */
import type { Ruleset } from '../../../content/ruleset.ts';
import { REPLAY, type Replay } from '../../../sim/replay/format.ts';
import { rulesetOf, withoutPackedRuleset, withPackedRuleset } from '../../../sim/replay/replayRuleset.ts';
import { formatDocument, parseDocument } from '../../../sim/stored/documents.ts';
import { DocumentFile } from './documentFile.ts';
import type { Notify } from './files.ts';
import type { Rulesets } from './rulesets.ts';

export class ReplayFile extends DocumentFile<Replay> {
  constructor(
    path: string,
    private readonly rulesets: Rulesets,
    notify: Notify,
  ) {
    super(REPLAY, path, notify);
  }

  readAsStored(): Promise<Replay | null> {
    return super.read();
  }

  override async read(): Promise<Replay | null> {
    const replay = await this.readAsStored();
    const found = replay && (await this.rulesets.find(replay.ruleset));
    return replay && found?.ok ? withPackedRuleset(replay, found.data) : replay;
  }

  /** A ruleset that this game cannot open stays in the file, for one that can. */
  override async write(text: string): Promise<void> {
    const reading = parseDocument(REPLAY, text);
    const found = reading.ok ? await rulesetOf(reading.data, (id) => this.rulesets.find(id)) : null;
    if (reading.ok && found?.ok) await this.writeApart(withoutPackedRuleset(reading.data), found.ruleset);
    else await super.write(text);
  }

  /** The ruleset goes first, so that no stored replay is ever without it. */
  async writeApart(replay: Replay, ruleset: Ruleset): Promise<void> {
    await this.rulesets.keep(ruleset);
    await super.write(formatDocument(REPLAY, replay));
  }
}
