/** The rulesets that saves and replays name: a file each, named by its id. */
import { join } from 'node:path';
import { FIRST_RELEASE_RULESET_ID, firstReleaseRuleset } from '../../../content/releases/firstRelease.ts';
import type { Ruleset } from '../../../content/ruleset.ts';
import { formatDocument, parseDocument } from '../../../sim/stored/documents.ts';
import { packRuleset, RULESET, unpackAs } from '../../../sim/stored/packedRuleset.ts';
import { refuse, type Reading } from '../../../sim/validation/check.ts';
import { Queue } from '../../../sim/queue.ts';
import { causeOf } from '../log.ts';
import { makeFolder, readTextFile, replaceFile, stampOf } from './files.ts';

const RULESETS_FOLDER = 'rulesets';

export function formatRuleset(ruleset: Ruleset): string {
  return formatDocument(RULESET, packRuleset(ruleset));
}

/** Inside the data folder. */
export function rulesetPath(id: string): string {
  return `${RULESETS_FOLDER}/${id}.json`;
}

export class Rulesets {
  /** Opening one is slow, so it is done once. */
  private readonly opened = new Map<string, Ruleset>();
  /** Of each file when it was last known to be whole. */
  private readonly stamps = new Map<string, string>();
  private readonly queue = new Queue();

  constructor(
    private readonly dataDir: string,
    own: Ruleset,
  ) {
    this.opened.set(own.id, own);
  }

  /** So that `find` gives it, whether or not the disk has taken it. */
  remember(ruleset: Ruleset): void {
    if (!this.opened.has(ruleset.id)) this.opened.set(ruleset.id, ruleset);
  }

  /** Await it before writing whatever names the ruleset. It mends a missing or damaged file, and rejects if the disk refuses. */
  keep(ruleset: Ruleset): Promise<void> {
    const { id } = ruleset;
    const path = join(this.dataDir, rulesetPath(id));
    this.remember(ruleset);
    return this.queue.add(async () => {
      if ((await stampOf(path)) === this.stamps.get(id)) return;
      const [stored, text] = [await readTextFile(path), formatRuleset(ruleset)];
      if (stored !== text && !isNewer(stored)) {
        await makeFolder(join(this.dataDir, RULESETS_FOLDER));
        await replaceFile(path, text);
      }
      this.stamps.set(id, await stampOf(path));
    });
  }

  /** It never rejects, and leaves a file that it cannot use as it is. `carried` is a packed copy to fall back on. */
  async find(id: string, carried?: unknown): Promise<Reading<Ruleset>> {
    const found = this.known(id) ?? (await this.queue.add(async () => this.known(id) ?? this.open(id)));
    return found.ok || carried === undefined ? found : unpackAs(id, carried);
  }

  private known(id: string): Reading<Ruleset> | undefined {
    const data = this.opened.get(id);
    return data && { ok: true, data };
  }

  private async open(id: string): Promise<Reading<Ruleset>> {
    const reading: Reading<Ruleset> =
      id === FIRST_RELEASE_RULESET_ID ? { ok: true, data: await firstReleaseRuleset() } : await this.read(id);
    if (reading.ok) this.opened.set(id, reading.data);
    return reading;
  }

  private async read(id: string): Promise<Reading<Ruleset>> {
    const file = rulesetPath(id);
    let text;
    try {
      text = await readTextFile(join(this.dataDir, file));
    } catch (error) {
      return refuse('readFailed', { cause: `${file}: ${causeOf(error)}` });
    }
    if (text === null) return refuse('rulesetMissing', { file });
    const packed = parseDocument(RULESET, text);
    const reading = packed.ok ? unpackAs(id, packed.data) : packed;
    return reading.ok || reading.refusal.code === 'documentNewer'
      ? reading
      : refuse('rulesetDamaged', { file });
  }
}

function isNewer(text: string | null): boolean {
  const reading = parseDocument(RULESET, text ?? '');
  return !reading.ok && reading.refusal.code === 'documentNewer';
}
