/** Made-up entries of a record. */
import fc from 'fast-check';
import { FACTS } from '../../../content/schema/feats.ts';
import { ruleset } from '../../support/ruleset.ts';

/** `number` gives it its id. */
export const entry = (number, fields = {}) => ({
  id: number.toString(16).padStart(16, '0'),
  seat: 0,
  ruleset: ruleset.id,
  startedAt: Date.UTC(2026, 0, 2),
  seed: String(number),
  length: 'short',
  step: 4,
  daily: null,
  twists: [],
  isOnLadder: true,
  players: ['Ada'],
  doctrine: 'steady-hand',
  foundry: 'anvil',
  won: false,
  core: false,
  round: 5,
  score: 1000,
  bosses: [],
  wardens: [],
  facts: { rerolls: 9, mostItems: 4, topTier: 6, topRank: 2, mostMachines: 8, lifeLost: 9, lifeLeft: 9 },
  machines: [],
  ...fields,
});

export const recordOf = (...runs) => ({ runs, trials: [] });

const anyMachine = fc.record({
  unit: fc.constantFrom(...ruleset.units.all.map(({ id }) => id)),
  rank: fc.constantFrom(1, 2, 3),
  items: fc.array(fc.record({ part: fc.constant(ruleset.items.all[0].id), level: fc.constant(1) }), {
    maxLength: 2,
  }),
  refits: fc.constant([]),
  dealt: fc.nat(),
});

/** Ids, seats and scores are few, so that records overlap and disagree. */
const anyRun = fc
  .tuple(
    fc.nat(5),
    fc.record({
      seat: fc.nat(1),
      score: fc.nat(2),
      won: fc.boolean(),
      step: fc.integer({ min: 1, max: 12 }),
      daily: fc.constantFrom(null, '2026-03-01', '1999-12-31'),
      startedAt: fc.constantFrom(0, Date.UTC(2026, 0, 2), 8e15),
      players: fc.constantFrom(['Ada'], ['Zoë', '小明']),
      facts: fc.dictionary(fc.constantFrom(...FACTS), fc.nat(9), { noNullPrototype: true }),
      machines: fc.array(anyMachine, { maxLength: 2 }),
    }),
  )
  .map(([number, fields]) => structuredClone(entry(number, fields)));

export const anyRecord = fc.record({
  runs: fc.array(anyRun, { maxLength: 6 }),
  trials: fc.array(
    fc.record({ id: fc.constantFrom('first', 'second', 'constructor'), medal: fc.constantFrom(1, 2, 3) }),
    { maxLength: 4 },
  ),
});
