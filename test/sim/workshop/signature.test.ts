import { describe, expect, test } from 'vitest';
import { recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { recruitOf } from '../../../sim/blueprint/recruits.ts';
import { applyCommand } from '../../../sim/expedition/apply.ts';
import { createExpedition } from '../../../sim/expedition/create.ts';
import { restock } from '../../../sim/expedition/shop/stock.ts';
import { viewOf } from '../../../sim/expedition/view.ts';
import { createStream } from '../../../sim/random.ts';
import { randomDesign } from '../../../sim/balance/randomDesigns.ts';
import { designFromRecruit, faultsOfDesign } from '../../../sim/workshop/design.ts';
import { ratingOfKit } from '../../../sim/workshop/rating.ts';
import {
  enlist,
  objectionToDesign,
  objectionToSignature,
  ratingOf,
  tierOf,
} from '../../../sim/workshop/signature.ts';
import { searchSignatures } from '../../../sim/balance/signatureSearch.ts';
import { editedRuleset, ruleset } from '../../support/ruleset.ts';
import { design } from './designs.ts';

const ofTier = (tier) =>
  ruleset.units.all.find((unit) => unit.tier === tier && unit.trait.effects.length > 0);
const signature = { foundry: 'volt', role: 'medic', trait: ofTier(1).id };
const runt = {
  design: { ...design('scamp', 'cleaver', 'dry-cell', 'sentry'), name: 'Half/Pint' },
  signature,
};

const stream = createStream(1, 'signatures');
const designs = Array.from({ length: 300 }, () => randomDesign(ruleset, stream));

function run(options = {}, brought = runt) {
  const seats = [
    { name: 'Ada', kind: 'human', signatures: [brought] },
    { name: 'Bo', kind: 'human' },
  ];
  const { defaultDoctrine: doctrine } = ruleset.expedition;
  return createExpedition(ruleset, {
    seed: '1',
    difficulty: 'easy',
    length: 'full',
    seats,
    doctrine,
    ...options,
  });
}

/** All that a seat's shop shows over many restockings, at the level where the runt's tier is on offer. */
function stocked(match, index) {
  const seat = match.seats[index];
  seat.shop.level = tierOf(ruleset, runt.design);
  return Array.from({ length: 80 }).flatMap(() => {
    restock(match, seat);
    return seat.shop.wares.map((ware) => ware?.of);
  });
}

describe('its tier', () => {
  // Few designs are too strong for the game's own top tier, so here it ends just below the strongest of these.
  const most = Math.max(...designs.map((each) => ratingOf(ruleset, each))) - 1;
  const ratings = ruleset.expedition.signatures.ratings.with(5, most);
  const capped = editedRuleset((pack) => (pack['data/expedition-tuning.json'].signatures.ratings = ratings));

  test('is the lowest whose rating it keeps within, whatever levels its parts have in the Workshop', () => {
    for (const each of designs) {
      const [rating, tier] = [ratingOf(capped, each), tierOf(capped, each)];
      expect(rating).toBeLessThanOrEqual(ratings[(tier ?? 7) - 1] ?? Infinity);
      expect(rating).toBeGreaterThan(ratings[(tier ?? 7) - 2] ?? 0);
      const { chassis, parts } = each.blueprint;
      expect(ratingOf(capped, design(chassis.part, ...parts.map(({ part }) => part)))).toBe(rating);
    }
    expect(new Set(designs.map((design) => tierOf(capped, design)))).toEqual(
      new Set([1, 2, 3, 4, 5, 6, null]),
    );
  });

  test('a design too strong for the top tier is refused with its rating and the limit', () => {
    const giant = designs.find((each) => tierOf(capped, each) === null);
    expect(objectionToSignature(capped, { design: giant, signature })).toEqual({
      code: 'signatureTooStrong',
      values: { rating: ratingOf(capped, giant), most: ratings[5] },
    });
  });
});

describe('a recruit, opened unchanged', () => {
  const opened = ruleset.units.all.map((unit) => ({
    ...unit,
    design: designFromRecruit(ruleset, unit.id, ''),
  }));

  test('has all its parts, can be built, and is not refused', () => {
    for (const { id, design: each } of opened) {
      expect(each.blueprint).toEqual(recruitKit(ruleset, id, 1).look.blueprint);
      expect([id, faultsOfDesign(ruleset, each), objectionToDesign(ruleset, each)]).toEqual([id, [], null]);
    }
  });

  test('rates within one tier of its own, for all but six at most', () => {
    const astray = opened.filter(({ tier, design: each }) => Math.abs(tierOf(ruleset, each) - tier) > 1);
    expect(astray.length, astray.map(({ id }) => id).join()).toBeLessThanOrEqual(6);
  });
});

describe('a rating', () => {
  test('rises with a machine’s rank, and with each item that it can wear', () => {
    const rated = (rank, ...items) => ratingOfKit(ruleset, recruitKit(ruleset, 'rivet', rank, items));
    expect(rated(2)).toBeGreaterThan(rated(1));
    const withEffects = ruleset.items.all.filter(({ id }) => ruleset.parts.get(id).effects.length > 0);
    expect(withEffects.filter(({ id }) => rated(1, { part: id, level: 1 }) <= rated(1))).toEqual([]);
  });

  test('counts what a part does between battles, since that works in a signature machine', () => {
    const bare = ['heron', 'dry-cell', 'sentry', 'autogun'];
    const earners = ruleset.parts.all.filter(({ open, runEffects }) => open && runEffects.length > 0);
    expect(earners.length).toBeGreaterThan(0);
    for (const { id } of earners)
      expect(ratingOf(ruleset, design(...bare, id)), id).toBeGreaterThan(
        ratingOf(ruleset, design(...bare)) * 1.2,
      );
  });
});

test('it needs a buildable design, a foundry, a role, and the trait of a recruit of no higher tier', () => {
  const objection = (change) =>
    objectionToSignature(ruleset, { ...runt, signature: { ...signature, ...change } })?.code;
  expect(objection({})).toBeUndefined();
  expect(objection({ foundry: 'medic' })).toBe('signatureUnbonded');
  expect(objection({ role: 'volt' })).toBe('signatureUnbonded');
  expect(objection({ trait: ofTier(tierOf(ruleset, runt.design) + 1).id })).toBe('signatureTraitTooHigh');
  expect(objection({ trait: 'nobody' })).toBe('signatureTraitTooHigh');
  expect(objectionToSignature(ruleset, { design: design('no-such-part'), signature }).code).toBe(
    'signatureUnbuildable',
  );
});

test('as a recruit it has its name, paint, bonds and borrowed trait, and its parts rise with its rank', () => {
  const id = enlist(ruleset, runt);
  const { look, tags, rules } = recruitKit(ruleset, id, 3);
  expect(recruitOf(ruleset, id).signed.name).toBe('Half/Pint');
  expect([look.livery, tags]).toEqual(['plain', ['volt', 'medic']]);
  expect([look.blueprint.chassis, ...look.blueprint.parts].map(({ level }) => level)).toEqual([3, 3, 3, 3]);
  expect(rules.filter(({ source }) => source.kind === 'unit').map(({ effect }) => effect)).toEqual(
    ofTier(1).trait.effects,
  );
});

test('it is in its own player’s shop alone, and in none if the room says so', () => {
  const id = enlist(ruleset, runt);
  expect(stocked(run(), 0)).toContain(id);
  expect(stocked(run(), 1)).not.toContain(id);
  expect(stocked(run({ signatures: false }), 0)).not.toContain(id);
});

test('it comes along even if its foundry sits the run out', () => {
  const outcast = { ...runt, signature: { ...signature, foundry: run().briefing.absentFoundry } };
  expect(stocked(run({}, outcast), 0)).toContain(enlist(ruleset, outcast));
});

test('three copies merge, and it counts for its bonds', () => {
  const [match, of] = [run(), enlist(ruleset, runt)];
  const [seat] = match.seats;
  seat.credits = 30;
  seat.shop.wares = Array.from({ length: 3 }, () => ({ kind: 'unit', of }));
  for (const slot of [0, 1, 2]) applyCommand(match, 0, { type: 'buy', slot });
  const merged = seat.pieces.filter((piece) => piece.of === of);
  expect(merged).toMatchObject([{ level: 2 }]);
  merged[0].place = { on: 'board', tile: { x: 1, z: 0 }, facing: 'east' };
  expect(viewOf(match, 0).seats[0].bonds.map(({ id }) => id)).toEqual(['volt', 'medic']);
});

test('the search finds a legal machine of its tier, measures every recruit, and repeats itself', () => {
  const search = () =>
    searchSignatures(ruleset, 'test', 5, { starts: 2, changes: 2, guiding: 1, measuring: 1 });
  const found = search();
  expect([objectionToSignature(ruleset, found.signature), tierOf(ruleset, found.signature.design)]).toEqual([
    null,
    5,
  ]);
  expect(found.recruits).toHaveLength(ruleset.units.all.filter(({ tier }) => tier === 5).length);
  expect(found.recruits[0].worth).toBeGreaterThan(found.recruits.at(-1).worth);
  expect(search()).toEqual(found);
});
