/** A few battles on which, between them, any trigger and any condition can come true. */
import { createBattle } from '../../sim/battle/create.ts';
import { allUnits } from '../../sim/battle/units/units.ts';
import { bossKit, enemyKit } from '../../sim/blueprint/catalogue.ts';
import { createPlateau } from '../../sim/board/plateau.ts';
import { roundSpecOf } from '../../sim/expedition/fights/specs.ts';
import { viewOf } from '../../sim/expedition/view.ts';
import { toTicks } from '../../sim/measures.ts';
import { rules, watch } from '../sim/battle/arena.ts';
import { ruleset } from '../support/ruleset.ts';
import { furnishedMatch } from './furnish.ts';

const posts = (text) => text.split(' ').map((post) => post.split(',').map(Number));

/** Where an exhibit's pieces stand, in their order. */
export const FORMATIONS = {
  leading: posts('8,3 7,3 8,2 7,2 8,4 7,4 6,3 6,2 6,4 5,3'),
  following: posts('7,3 8,3 7,2 8,2 7,4 8,4 6,3 6,2 6,4 5,3'),
  scattered: posts('7,1 8,3 5,3 7,5 3,3 1,3 6,4 6,2 2,3 4,3'),
};

const heatwave = {
  on: 'every',
  seconds: 1,
  to: { who: 'foes' },
  do: [{ act: 'buildUp', element: 'burn', amount: 500 }],
};

/** Once the Rust is at the first post: a move beside it, and a shockwave that throws it off the lane. */
function giveOrders(fight) {
  const machines = fight.seconds(2).field.teams[0].units;
  const order = (sent) => machines.toReversed().some(({ id }) => fight.order({ ...sent, unit: id }) === null);
  fight.field.forces[0].arts = [ruleset.arts.get('shockwave')];
  order({ type: 'orderMove', to: { x: 7, z: 3 } });
  fight.seconds(1);
  order({ type: 'orderArt', art: 'shockwave', at: { x: 9, z: 2 } });
}

/**
 * Who comes, `gap` seconds apart, and by what percent they have grown. `weather` is an effect of the commander's, and
 * a `terrain` covers all the ground. They appear at `start`, if not at the gate. `isWalled` turns the holes into
 * obstacles, and `play` is what the player does.
 */
export const WAVES = {
  rabble: { seconds: 16, gap: 1, health: 0, attack: 0, enemies: 'hound flitter hound alpha plodder' },
  sponges: {
    seconds: 25,
    gap: 1,
    health: 20_000,
    attack: 50,
    enemies: 'alpha shunter watcher',
    weather: heatwave,
  },
  slaughter: {
    seconds: 30,
    gap: 3,
    health: 400,
    attack: 500,
    enemies: 'hound watcher hound piledriver hound hound',
  },
  massacre: { seconds: 20, gap: 1, health: 20_000, attack: 5000, enemies: 'skimmer skimmer skimmer' },
  kindling: {
    seconds: 60,
    gap: 2,
    health: 150,
    attack: -60,
    enemies: 'shunter plodder hound '.repeat(7).trim(),
  },
  wading: {
    seconds: 20,
    gap: 1,
    health: 400,
    attack: 100,
    enemies: 'shunter plodder hound',
    terrain: ruleset.terrain.get('shallows'),
  },
  medley: { seconds: 20, gap: 1, health: 2000, attack: 0, enemies: 'shunter scorcher flitter hound' },
  lull: { seconds: 60, gap: 55, health: 0, attack: 0, enemies: 'mite mite' },
  walled: { seconds: 20, gap: 0.5, health: 600, attack: 0, enemies: 'hound hound hound', isWalled: true },
  ordered: {
    seconds: 12,
    gap: 1,
    health: 5000,
    attack: 0,
    enemies: 'hound hound hound plodder',
    play: giveOrders,
  },
};

function spawnsOf({ enemies, gap, health, attack, start }) {
  const source = { kind: 'round', id: '1' };
  const modifiers = Object.entries({ health, attack }).map(([stat, percent]) => ({
    source,
    stat,
    flat: 0,
    percent,
  }));
  return enemies.split(' ').map((id, index) => ({
    tick: toTicks(index * gap),
    kit: ruleset.bosses.find(id) ? bossKit(ruleset, id) : enemyKit(ruleset, id),
    gate: 1,
    beacon: 0,
    seat: 0,
    modifiers,
    bounty: 0,
    tile: start,
  }));
}

/** The battle that an Expedition would make of an exhibit, against a wave of the stage's choosing. */
export function specOf(exhibit, formation, wave) {
  const match = furnishedMatch(exhibit, formation);
  const { fields, seed } = roundSpecOf(match.ruleset, viewOf(match, 0), 'stage');
  const [field] = fields;
  if (wave.weather) field.forces[0].rules.push(...rules([wave.weather]));
  const layout = wave.terrain
    ? repaved(field.layout, '.', wave.terrain.symbol)
    : repaved(field.layout, 'o', wave.isWalled ? '#' : 'o');
  return { seed, limit: toTicks(wave.seconds), fields: [{ ...field, layout, spawns: spawnsOf(wave) }] };
}

function repaved(layout, from, to) {
  if (from === to) return layout;
  const rows = layout.plateau.rows.map((row) => row.replaceAll(from, to));
  return { ...layout, plateau: createPlateau('stage', rows) };
}

/** With the invariants checked on every tick, one of which is that a battle ends by its limit. */
export const begin = (spec, playedBy = ruleset) => watch(createBattle(playedBy, spec));

/** The effects that have fired, and the ids of the skills and weapons that have been used. */
export function usedIn(fight) {
  const units = fight.field.teams.flatMap((team) => team.units);
  return new Set([
    ...firedRules(fight.battle).map((rule) => rule.effect),
    ...fight.events('cast').map((event) => event.skill),
    ...units.flatMap((unit) =>
      unit.kit.weapons.filter((_, gun) => unit.guns[gun].shots > 0).map(({ part }) => part),
    ),
  ]);
}

/** What is still unused after an exhibit has met the waves in each formation. It stops as soon as nothing is. */
export function neverUsed(promised, exhibit, waves) {
  let unused = promised;
  for (const formation of Object.values(FORMATIONS)) {
    for (const wave of waves) {
      const fight = begin(specOf(exhibit, formation, wave), exhibit.ruleset);
      wave.play?.(fight);
      const used = usedIn(fight.finish());
      unused = unused.filter((each) => !used.has(each));
      if (unused.length === 0) return [];
    }
  }
  return unused;
}

/** Every rule that has fired so far, once for each unit that holds it. */
function firedRules(battle) {
  return battle.fields
    .flatMap(allUnits)
    .flatMap((unit) => unit.kit.rules.filter((_, index) => (unit.uses[index]?.fired ?? 0) > 0));
}
