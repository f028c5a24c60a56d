import { describe, expect, it } from 'vitest';
import { searchRunaways } from '../../../sim/balance/runawaySearch.ts';
import { endlessIn, playWatched } from '../../../sim/balance/runawayWatch.ts';
import { createBattle } from '../../../sim/battle/create.ts';
import { toTicks } from '../../../sim/measures.ts';
import { editedRuleset } from '../../support/ruleset.ts';
import { fieldSpec, foe, unit } from '../battle/arena.ts';

describe('a watched battle', () => {
  const withoutStunLimit = editedRuleset((pack) => {
    pack['data/battle-tuning.json'].statuses.helplessSeconds = 600;
  });
  const each = (seconds, to, ...actions) => ({ on: 'every', seconds, to, do: actions });
  const endlessWith = (effects, traits = {}) => {
    const field = fieldSpec(['B1.G'], {
      machines: { 1: unit({ block: 1, effects, ...traits }) },
      enemies: [foe({ weapon: { attack: 10, interval: 0.2 } })],
    });
    const battle = createBattle(withoutStunLimit, { seed: 'watched', limit: toTicks(30), fields: [field] });
    return endlessIn(playWatched(battle, true)).map((line) => line.split(' ')[0]);
  };

  it('shows nothing endless in a stun that has breaks', () => {
    expect(endlessWith([each(2, { who: 'foes' }, { act: 'status', status: 'stun', seconds: 1.9 })])).toEqual(
      [],
    );
  });

  it('counts the damage of each life apart, even if the next begins in the same tick', () => {
    const mends = each(0.1, 'self', { act: 'repair', amount: 20 });
    const returns = { on: 'death', to: 'self', do: [{ act: 'redeploy' }] };
    expect(endlessWith([mends, returns], { health: 15 })).toEqual(['healthsSurvived']);
    expect(endlessWith([mends, returns, each(10, 'self', { act: 'exit' })], { health: 15 })).toEqual([]);
  });

  it.each([
    ['stunSeconds', [each(1, { who: 'foes' }, { act: 'status', status: 'stun', seconds: 2 })]],
    ['credits', [each(0.5, 'self', { act: 'credits', amount: 1 })]],
    ['layers', [each(0.5, 'self', { act: 'layers', bond: 'anvil', amount: 10 })]],
    ['redeploys', [each(1, 'self', { act: 'exit' }), { on: 'death', to: 'self', do: [{ act: 'redeploy' }] }]],
    ['healthsSurvived', [each(0.1, 'self', { act: 'repair', amount: 20 })], { health: 15 }],
  ])('shows endless %s', (measure, effects, traits) => {
    expect(endlessWith(effects, traits)).toEqual([measure]);
  });
});

it('the search names a relic that wins brutal by itself', () => {
  const smite = {
    on: 'every',
    seconds: 1,
    to: { who: 'foes' },
    do: [{ act: 'damage', amount: 1e7, type: 'true' }],
  };
  const broken = editedRuleset((pack) => {
    for (const relic of pack['data/cards/relics.json'])
      relic.grants = [{ holders: 'commander', effects: [smite] }];
    // Reaching the last act is most of the search's time.
    pack['data/expedition-tuning.json'].lengths.full.acts = [1, 2, 14];
  });
  const { find, problem } = searchRunaways(broken, '1', true, { changes: 4, measuring: 1 });
  expect(find.after).toEqual({ wave: 1, boss: 1 });
  expect(problem).toContain(`wins brutal's last fights with ${find.relics.join(' ')}`);
});
