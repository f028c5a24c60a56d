/** The release's signature machines and armies, by its own ratings and by later ones. */
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { firstReleaseRuleset } from '../../content/releases/firstRelease.ts';
import { useLibrary } from '../../renderer/net/library.ts';
import { noticeText } from '../../renderer/net/noticeText.ts';
import { defaultChoice } from '../../renderer/screens/armyChoice/defaultChoice.ts';
import {
  readPlayerSignatures,
  reportUnfitSignatures,
} from '../../renderer/screens/workshop/signature/playerSignatures.ts';
import { setOwnRuleset } from '../../renderer/shownRuleset.ts';
import { useConnection } from '../../renderer/store/connection.ts';
import { rulesOf } from '../../sim/skirmish/rules.ts';
import { parseDocument } from '../../sim/stored/documents.ts';
import { ARMIES, DESIGNS } from '../../sim/stored/library.ts';
import { builtInArmy, costOfArmy, faultsOfArmy } from '../../sim/workshop/army.ts';
import { designFromRecruit } from '../../sim/workshop/design.ts';
import { objectionToSignatures, ratingOf, tierOf } from '../../sim/workshop/signature.ts';
import { editedRuleset, ruleset } from '../support/ruleset.ts';
import { readReleased } from './fixture.ts';

const designs = parseDocument(DESIGNS, readReleased('data/designs.json')).data;
const armies = parseDocument(ARMIES, readReleased('data/armies.json')).data;
const signed = designs.filter(({ signature }) => signature);
const { caps } = rulesOf(ruleset);

it('the release’s ruleset gives the ratings and tiers that it gave', async () => {
  const released = await firstReleaseRuleset();
  const rated = ['rivet', 'ingot', 'pitch', 'thaw', 'hive', 'bombard'].map((id) => {
    const design = designFromRecruit(released, id, '');
    return [ratingOf(released, design), tierOf(released, design)];
  });
  expect(rated).toEqual([
    [365, 4],
    [245, 2],
    [347, 4],
    [739, 6],
    [572, 6],
    [910, null],
  ]);
});

it('its signature machines still come along, and its armies are legal but for one’s cost with repeats', () => {
  expect([signed.length, objectionToSignatures(ruleset, signed)]).toEqual([2, null]);
  const faults = armies.map(({ army }) => faultsOfArmy(ruleset, army, caps));
  expect(faults).toMatchObject([[], [{ fault: 'overCostCap' }]]);
});

describe('once they no longer fit', () => {
  beforeEach(() => useConnection.setState({ notices: [] }));
  afterEach(() => setOwnRuleset(ruleset));

  it('a signature machine is left out of the start, with the reason', async () => {
    const [strong, weak] = signed.toSorted(
      (a, b) => ratingOf(ruleset, b.design) - ratingOf(ruleset, a.design),
    );
    const rating = ratingOf(ruleset, strong.design);
    const strict = editedRuleset((pack) =>
      pack['data/expedition-tuning.json'].signatures.ratings.fill(rating - 1),
    );
    setOwnRuleset(strict);
    useLibrary.setState({ status: 'read', designs });

    expect(await readPlayerSignatures()).toEqual([{ design: weak.design, signature: weak.signature }]);
    reportUnfitSignatures();
    expect(useConnection.getState().notices.map(noticeText)).toEqual([
      `Your signature machine ${strong.design.name} stays at home. It is too strong for tier 6: it is rated ${rating}, and the most is ${rating - 1}.`,
    ]);
  });

  it('an army gives way to one that fits, with the reason', () => {
    const own = { ...armies[1], isOwn: true };
    const lent = ruleset.armies.all.map((each) => ({ id: each.id, isOwn: false, army: builtInArmy(each) }));
    const cost = costOfArmy(ruleset, own.army) - 5;
    expect(defaultChoice([own, ...lent], { ...caps, cost: cost + 5 })).toEqual({ chosen: own });
    expect(defaultChoice([own, ...lent], { ...caps, cost })).toEqual({
      chosen: lent[1],
      passedOver: `巨人: The army costs 5 more than the cap of ${cost.toLocaleString('en')}.`,
    });
  });
});
