import { z } from 'zod';
import { battleTuningSchema } from './schema/battleTuning.ts';
import { challengeTuningSchema, twistSchema } from './schema/challenges.ts';
import { directorTuningSchema } from './schema/directorTuning.ts';
import { expeditionTuningSchema } from './schema/expeditionTuning.ts';
import { featSchema } from './schema/feats.ts';
import { partSchema } from './schema/parts.ts';
import {
  artSchema,
  bondSchema,
  cardSchema,
  doctrineSchema,
  itemSchema,
  refitSchema,
  summonSchema,
  unitSchema,
} from './schema/roster.ts';
import { mapSchema, terrainSchema } from './schema/maps.ts';
import { bossSchema, enemySchema, familySchema, objectiveSchema, wardenSchema } from './schema/rust.ts';
import { trialSchema } from './schema/trials.ts';
import { tutorialSchema } from './schema/tutorial.ts';
import { builtInArmySchema, workshopTuningSchema } from './schema/workshop.ts';

/** Parsed JSON by its path under `content/data`. */
export type ContentFiles = Record<string, unknown>;

export interface ContentProblem {
  file: string;
  field: string;
  message: string;
}

export class ContentError extends Error {
  readonly problems: ContentProblem[];

  constructor(problems: ContentProblem[]) {
    super(problems.map(({ file, field, message }) => `${file}: ${field}: ${message}`).join('\n'));
    this.problems = problems;
  }
}

/** The entries of one kind, in file order. */
export class Table<Entry extends { id: string }> {
  readonly all: readonly Entry[];
  readonly #kind: string;
  readonly #byId: ReadonlyMap<string, Filed<Entry>>;

  constructor(kind: string, filed: Filed<Entry>[]) {
    this.all = filed.map(({ entry }) => entry);
    this.#kind = kind;
    this.#byId = new Map(filed.map((each) => [each.entry.id, each]));
  }

  find(id: string): Entry | undefined {
    return this.#byId.get(id)?.entry;
  }

  get(id: string): Entry {
    const entry = this.find(id);
    if (!entry) throw new Error(`There is no "${id}" among the ${this.#kind}`);
    return entry;
  }

  fileOf(id: string): string | undefined {
    return this.#byId.get(id)?.file;
  }
}

interface Filed<Entry> {
  entry: Entry;
  file: string;
}

/** Checks the shape of every file. A kind is read from `kind.json` and from each file in the folder `kind/`. */
export function loadContent(files: ContentFiles) {
  const problems: ContentProblem[] = [];

  function parse<Value>(schema: z.ZodType<Value>, file: string): Value | undefined {
    // Each file is read once, so compiling its schema would cost more than it saves.
    const result = schema.safeParse(files[file], { jitless: true });
    for (const issue of result.error?.issues ?? []) {
      problems.push({ file, field: z.core.toDotPath(issue.path) || '(whole file)', message: issue.message });
    }
    return result.data;
  }

  function table<Entry extends { id: string }>(kind: string, schema: z.ZodType<Entry>): Table<Entry> {
    const entries = new Map<string, Filed<Entry>>();
    const own = Object.keys(files).filter((file) => file === `${kind}.json` || file.startsWith(`${kind}/`));
    for (const file of own.toSorted()) {
      parse(z.array(schema), file)?.forEach((entry, index) => {
        const earlier = entries.get(entry.id)?.file;
        if (earlier)
          problems.push({ file, field: `[${index}].id`, message: `"${entry.id}" is already in ${earlier}` });
        else entries.set(entry.id, { entry, file });
      });
    }
    return new Table(kind, [...entries.values()]);
  }

  const tables = {
    parts: table('parts', partSchema),
    units: table('units', unitSchema),
    summons: table('summons', summonSchema),
    bonds: table('bonds', bondSchema),
    items: table('items', itemSchema),
    refits: table('refits', refitSchema),
    doctrines: table('doctrines', doctrineSchema),
    cards: table('cards', cardSchema),
    twists: table('twists', twistSchema),
    arts: table('arts', artSchema),
    families: table('families', familySchema),
    enemies: table('enemies', enemySchema),
    bosses: table('bosses', bossSchema),
    wardens: table('wardens', wardenSchema),
    objectives: table('objectives', objectiveSchema),
    maps: table('maps', mapSchema),
    terrain: table('terrain', terrainSchema),
    armies: table('armies', builtInArmySchema),
    feats: table('feats', featSchema),
    trials: table('trials', trialSchema),
  };
  const battle = parse(battleTuningSchema, 'battle-tuning.json');
  const expedition = parse(expeditionTuningSchema, 'expedition-tuning.json');
  const challenge = parse(challengeTuningSchema, 'challenge-tuning.json');
  const workshop = parse(workshopTuningSchema, 'workshop-tuning.json');
  const director = parse(directorTuningSchema, 'director-tuning.json');
  const tutorial = parse(tutorialSchema, 'tutorial.json');
  if (!battle || !expedition || !challenge || !workshop || !director || !tutorial || problems.length > 0)
    throw new ContentError(problems);
  return { ...tables, battle, expedition, challenge, workshop, director, tutorial };
}

export type Content = ReturnType<typeof loadContent>;
