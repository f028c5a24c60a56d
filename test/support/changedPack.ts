/** The built-in pack as a later release might have it. Nothing that was stored earlier plays the same by it. */
import { editedRuleset } from './ruleset.ts';

export const RENAMED_UNIT = { from: 'tallow', to: 'taper' };

export function changePack(pack) {
  for (const [path, json] of Object.entries(pack))
    pack[path] = JSON.parse(
      JSON.stringify(json).replaceAll(`"${RENAMED_UNIT.from}"`, `"${RENAMED_UNIT.to}"`),
    );
  pack['text/en/roster.json'].units[RENAMED_UNIT.to].name = 'Taper';
  pack['data/units/anvil.json'].find(({ id }) => id === 'rivet').parts[0] = 'autogun';

  Object.assign(pack['data/battle-tuning.json'], { minimumDamagePercent: 60, resistanceCap: 10 });
  pack['data/battle-tuning.json'].charge.startPercent = 5;
  for (const { rounds } of Object.values(pack['data/expedition-tuning.json'].lengths)) rounds[0].income += 1;

  const [map] = pack['data/maps.json'];
  map.rows[3] = map.rows[3].replace('^', '#');
}

export const changedRuleset = editedRuleset(changePack);
