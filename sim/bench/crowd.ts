/** The load that the tick's budget is stated for: machines against seven times as many enemies, none of whom die. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { BattleSpec, MachineSpec, Spawn } from '../battle/spec.ts';
import { enemyKit, recruitKit } from '../blueprint/catalogue.ts';
import { kitWith, type Kit } from '../blueprint/kit.ts';
import type { Modifier } from '../blueprint/source.ts';
import { createPlateau } from '../board/plateau.ts';
import { at } from '../lookup.ts';
import { toTicks } from '../measures.ts';

const CROWD_SECONDS = 40;
const ROWS_PER_COPY = 7;

/** Extra health and weight keep every unit alive and in place for the whole benchmark. */
function unkillable(ruleset: Ruleset, kit: Kit): Kit {
  return kitWith(ruleset, kit, { base: { ...kit.base, health: 100_000_000 }, weight: 10_000 });
}

function staysAndFights({ weapons, rules, skill }: Kit): boolean {
  const actions = [...rules.map(({ effect }) => effect), ...(skill?.steps ?? [])].flatMap((step) => step.do);
  const leaves = actions.some(
    ({ act }) => act === 'exit' || act === 'summon' || act === 'capture' || act === 'leap',
  );
  return weapons.length > 0 && weapons.every(({ ammunition }) => ammunition === null) && !leaves;
}

/** Copies of the crowd, one below the other on one field, made of the game's own units with all their effects. */
export function crowdSpec(ruleset: Ruleset, copies: number): BattleSpec {
  const recruits = ruleset.units.all
    .map(({ id }) => unkillable(ruleset, recruitKit(ruleset, id, 2)))
    .filter(staysAndFights);
  const enemies = ruleset.enemies.all
    .filter(({ id }) => !ruleset.wardens.find(id))
    .map(({ id }) => unkillable(ruleset, enemyKit(ruleset, id)))
    .filter(staysAndFights);
  const rows = Array.from({ length: Math.min(64, copies * ROWS_PER_COPY) }, () => '.'.repeat(11));
  const rowOf = (index: number) => index % rows.length;

  const machines = Array.from({ length: copies * 10 }, (_, index): MachineSpec => {
    const tile = { x: index < rows.length ? 8 : 7, z: rowOf(index) };
    return {
      piece: index + 1,
      kit: at(recruits, ((index % 10) * 5) % recruits.length),
      tile,
      facing: 'east',
      rules: [],
    };
  });
  const spawns = Array.from({ length: copies * 70 }, (_, index): Spawn => {
    const kit = at(enemies, (index % 70) % enemies.length);
    const slowed: Modifier = {
      source: { kind: 'round', id: '1' },
      stat: 'speed',
      flat: 0.12 - kit.base.speed,
      percent: 0,
    };
    return { tick: 0, kit, gate: rowOf(index), beacon: 0, seat: 0, modifiers: [slowed], bounty: 0 };
  });
  const layout = {
    plateau: createPlateau('crowd', rows),
    zones: [{ seat: 0, from: 1, to: 9, mirrored: false }],
    beacons: [{ x: 0, z: 3 }],
    gates: rows.map((_, z) => ({ x: 9, z })),
  };
  const force = { seat: 0, side: 0 as const, machines, rules: [], layers: {}, members: {}, arts: null };
  return { seed: 'crowd', limit: toTicks(CROWD_SECONDS), fields: [{ layout, forces: [force], spawns }] };
}
