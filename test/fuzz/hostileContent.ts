/** The game's content, made as troublesome as its schemas allow. */
import { builtInPack } from '../../content/builtIn.ts';
import { Table } from '../../content/load.ts';
import { battleTuningSchema } from '../../content/schema/battleTuning.ts';
import { TRIGGERS } from '../../content/schema/effects.ts';
import { partSchema } from '../../content/schema/parts.ts';
import { summonSchema, unitSchema } from '../../content/schema/roster.ts';
import { enemySchema } from '../../content/schema/rust.ts';
import { LARGEST } from '../../content/schema/terms.ts';
import { below, chance, pickOne } from '../../sim/random.ts';
import { ruleset } from '../support/ruleset.ts';

const EXTREMES = [0, -1, 0.02, 0.5, 1, 2, 8, 12, 16, 99, 128, 600, 1000, 1_000_000, LARGEST, -LARGEST, 1e300];

/** Each object in some JSON, at any depth. */
function objectsIn(json) {
  if (typeof json !== 'object' || json === null) return [];
  return [json, ...Object.values(json).flatMap(objectsIn)];
}

const written = Object.entries(builtInPack).flatMap(([path, json]) =>
  /^data\/(?!feats)/.test(path) ? objectsIn(json) : [],
);
const steps = written.filter(({ to, do: actions }) => to && actions);

/** By kind, so that a rare one is drawn as often as damage is. */
function byKind(values, kindOf) {
  return [...new Set(values.map(kindOf))].map((kind) => values.filter((value) => kindOf(value) === kind));
}

const ACTIONS = byKind(
  steps.flatMap((step) => step.do),
  ({ act }) => act,
);
const CONDITIONS = byKind(
  written.filter(({ is }) => is),
  ({ is }) => is,
);
const EVERYONE = [{ who: 'foes' }, { who: 'friends' }, 'self', 'other'];

const some = (stream, most, draw) => Array.from({ length: 1 + below(stream, most) }, draw);
const drawFrom = (stream, kinds) => structuredClone(pickOne(stream, pickOne(stream, kinds)));

/** Put together from the pieces of the game's own, with nothing to hold it back. It summons only `summoned`. */
function drawEffect(stream, summoned) {
  const on = chance(stream, 40)
    ? pickOne(stream, ['start', 'always', 'every', 'hurt'])
    : pickOne(stream, TRIGGERS);
  const unbounded = (action) =>
    action.act === 'summon' ? { act: 'summon', unit: pickOne(stream, summoned), count: 8 } : action;
  return {
    on,
    ...(on === 'every' && { seconds: pickOne(stream, [0.02, 0.2, 1]) }),
    ...(chance(stream, 20) && { if: some(stream, 2, () => drawFrom(stream, CONDITIONS)) }),
    to: structuredClone(chance(stream, 70) ? pickOne(stream, EVERYONE) : pickOne(stream, steps).to),
    do: some(stream, 6, () => unbounded(drawFrom(stream, ACTIONS))),
  };
}

/** Sets some of its numbers to extremes, keeping each change that the schema takes. */
function stretched(stream, schema, entry, tries) {
  const copy = structuredClone(entry);
  const places = objectsIn(copy).flatMap((holder) =>
    Object.keys(holder).flatMap((key) => (typeof holder[key] === 'number' ? [{ holder, key }] : [])),
  );
  for (let left = places.length > 0 ? tries : 0; left > 0; left--) {
    const { holder, key } = pickOne(stream, places);
    const before = holder[key];
    holder[key] = pickOne(stream, EXTREMES);
    if (!schema.safeParse(copy).success) holder[key] = before;
  }
  return schema.parse(copy);
}

function withEntries(kind, changed) {
  const entries = ruleset[kind].all.map((entry) => changed.find(({ id }) => id === entry.id) ?? entry);
  return new Table(
    kind,
    entries.map((entry) => ({ entry, file: kind })),
  );
}

/** Gives the ruleset, and the recruits and enemies that were changed in it. */
export function drawHostileContent(stream) {
  const drawEntries = (kind, count) => [
    ...new Set(Array.from({ length: count }, () => pickOne(stream, ruleset[kind].all))),
  ];
  const [recruits, enemies, summons] = [
    drawEntries('units', 3),
    drawEntries('enemies', 2),
    drawEntries('summons', 2),
  ];
  const summoned = [...enemies, ...summons].map(({ id }) => id);
  const effects = () => some(stream, 4, () => drawEffect(stream, summoned));
  const partIds = new Set(
    [...recruits, ...enemies, ...summons].flatMap(({ chassis, parts }) => [chassis, ...parts]),
  );
  const tries = () => pickOne(stream, [0, 0, 1, 4]);
  const changed = {
    units: recruits.map((unit) =>
      stretched(stream, unitSchema, { ...unit, trait: { effects: effects() } }, tries()),
    ),
    enemies: enemies.map((enemy) =>
      stretched(stream, enemySchema, { ...enemy, effects: effects() }, tries()),
    ),
    summons: summons.map((summon) =>
      stretched(stream, summonSchema, { ...summon, effects: effects() }, tries()),
    ),
    parts: [...partIds].map((id) => stretched(stream, partSchema, ruleset.parts.get(id), tries())),
  };
  const tables = Object.entries(changed).map(([kind, entries]) => [kind, withEntries(kind, entries)]);
  const battle = stretched(
    stream,
    battleTuningSchema,
    { ...ruleset.battle, effectDepth: pickOne(stream, [4, 16]) },
    4 * tries(),
  );
  return { ruleset: { ...ruleset, ...Object.fromEntries(tables), battle }, recruits, enemies };
}
