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

export function fieldAt(path: PropertyKey[]): string {
  return z.core.toDotPath(path) || '(whole file)';
}

/**
 * Each file is read once, so compiling its schema would cost more than it saves. It stops at the first fault, or a
 * long list of wrong entries would fill the memory with their descriptions.
 */
const PARSING: z.core.ParseContextInternal<z.core.$ZodIssue> = { jitless: true, abortEarly: true };

/** `path` leads to the value within its file. */
export function parseAt<Value>(
  schema: z.ZodType<Value>,
  json: unknown,
  file: string,
  path: PropertyKey[] = [],
) {
  const { data, error } = schema.safeParse(json, PARSING);
  const problems = (error?.issues ?? []).map(innermost).map((issue): ContentProblem => ({
    file,
    field: fieldAt([...path, ...issue.path]),
    message: issue.message,
  }));
  return { data, problems };
}

/** Of a value that fits none of several forms: what is wrong with it as the form that it comes nearest to. */
function innermost(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== 'invalid_union') return issue;
  const [nearest] = issue.errors
    .flat()
    .filter(({ code, path }) => path.length > 0 || (code !== 'invalid_type' && code !== 'invalid_value'))
    .toSorted((a, b) => b.path.length - a.path.length);
  return nearest ? innermost({ ...nearest, path: [...issue.path, ...nearest.path] }) : issue;
}

/** Throws a `ContentError`. */
export function parseFile<Value>(schema: z.ZodType<Value>, files: ContentFiles, file: string): Value {
  const { data, problems } = parseAt(schema, files[file], file);
  if (data === undefined) throw new ContentError(problems);
  return data;
}

/** A kind is read from `kind.json` and from each file in the folder `kind/`. */
export const ENTRY_SCHEMAS = {
  parts: partSchema,
  units: unitSchema,
  summons: summonSchema,
  bonds: bondSchema,
  items: itemSchema,
  refits: refitSchema,
  doctrines: doctrineSchema,
  cards: cardSchema,
  twists: twistSchema,
  arts: artSchema,
  families: familySchema,
  enemies: enemySchema,
  bosses: bossSchema,
  wardens: wardenSchema,
  objectives: objectiveSchema,
  maps: mapSchema,
  terrain: terrainSchema,
  armies: builtInArmySchema,
  feats: featSchema,
  trials: trialSchema,
};

/** The files that hold one object each. */
export const SETTING_FILES = {
  'battle-tuning.json': battleTuningSchema,
  'expedition-tuning.json': expeditionTuningSchema,
  'challenge-tuning.json': challengeTuningSchema,
  'workshop-tuning.json': workshopTuningSchema,
  'director-tuning.json': directorTuningSchema,
  'tutorial.json': tutorialSchema,
};

type Tables = { [Kind in keyof typeof ENTRY_SCHEMAS]: Table<z.infer<(typeof ENTRY_SCHEMAS)[Kind]>> };

/** Checks the shape of every file. */
export function loadContent(files: ContentFiles) {
  const problems: ContentProblem[] = [];

  function parse<Value>(schema: z.ZodType<Value>, file: string, json = files[file], path: number[] = []) {
    const result = parseAt(schema, json, file, path);
    for (const problem of result.problems) problems.push(problem);
    return result.data;
  }

  function table(kind: string, schema: z.ZodType<{ id: string }>) {
    const entries = new Map<string, Filed<{ id: string }>>();
    const own = Object.keys(files).filter((file) => file === `${kind}.json` || file.startsWith(`${kind}/`));
    for (const file of own.toSorted()) {
      parse(z.array(z.unknown()), file)?.forEach((json, index) => {
        const entry = parse(schema, file, json, [index]);
        if (!entry) return;
        const earlier = entries.get(entry.id)?.file;
        if (earlier)
          problems.push({ file, field: `[${index}].id`, message: `"${entry.id}" is already in ${earlier}` });
        else entries.set(entry.id, { entry, file });
      });
    }
    return new Table(kind, [...entries.values()]);
  }

  const tables = Object.fromEntries(
    Object.entries(ENTRY_SCHEMAS).map(([kind, schema]) => [kind, table(kind, schema)]),
  ) as Tables;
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
