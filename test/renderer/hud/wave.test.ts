import { describe, expect, it, onTestFinished } from 'vitest';
import { firstReleaseRuleset } from '../../../content/releases/firstRelease.ts';
import { helpLines } from '../../../renderer/hud/report/helpLines.ts';
import { salvageLines } from '../../../renderer/hud/report/salvageLines.ts';
import { readyWarnings } from '../../../renderer/hud/shop/readyWarnings.ts';
import { listOfWares } from '../../../renderer/hud/wave/answerLines.ts';
import {
  answersTo,
  familiesIn,
  hasAnswers,
  matchupOf,
  spareAnswersOf,
} from '../../../renderer/hud/wave/matchup.ts';
import { showRuleset } from '../../../renderer/shownRuleset.ts';
import { nameOf } from '../../../renderer/text/describe/index.ts';
import { enemyKit, recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { answeringParts, canHurt } from '../../../sim/expedition/queries/answers.ts';
import { helpTotalsOf } from '../../../sim/expedition/queries/help.ts';
import { roundsFought } from '../../../sim/expedition/queries/rounds.ts';
import { grunt, recruits, table } from '../../sim/expedition/table.ts';
import { ruleset } from '../../support/ruleset.ts';

const flyer = ruleset.enemies.all.find(({ id }) => enemyKit(ruleset, id).locomotion === 'flyer').id;
const kitOf = (id) => recruitKit(ruleset, id, 1);
const hurts = (id, enemy) => canHurt(kitOf(id), enemyKit(ruleset, enemy));
const [gunner] = recruits(
  ({ id }) => hurts(id, flyer) && answeringParts(ruleset, kitOf(id), 'air').length > 0,
);
const [brawler] = recruits(
  ({ id }) => hurts(id, grunt) && !hurts(id, flyer) && answeringParts(ruleset, kitOf(id), 'air').length === 0,
);
const [mender] = recruits(({ id }) => !hurts(id, grunt) && !hurts(id, flyer));
const airPart = ruleset.refits.all.find(({ id }) => ruleset.parts.get(id).answers.includes('air')).id;
const salvage = ruleset.refits.all.find(({ from }) => from).id;
const idsOf = (machines) => machines.map(({ look }) => look.id);

describe('an army against a family', () => {
  it('names who answers it and who cannot hit it, and blames no mender', () => {
    const game = table();
    game.field([gunner, brawler, mender]);
    const { answering, outOfReach, harmless } = matchupOf(game.view().seats[0], 'air', [flyer]);
    expect(idsOf(answering.map(({ machine }) => machine))).toEqual([gunner]);
    expect(outOfReach.map(({ enemies, machines }) => [enemies, idsOf(machines)])).toEqual([
      [[flyer], [brawler]],
    ]);
    expect(harmless).toBe(1);
  });

  it('counts nothing on the bench or the rack, but points to it', () => {
    const game = table();
    for (const unit of [gunner, brawler]) game.grant(unit);
    game.rack(airPart);
    const [seat] = game.view().seats;
    expect(matchupOf(seat, 'air', [flyer])).toEqual({ answering: [], outOfReach: [], harmless: 0 });
    expect(spareAnswersOf(seat, 'air')).toEqual([
      { kind: 'unit', of: gunner },
      { kind: 'part', of: airPart },
    ]);
  });

  it('suggests no machine of the foundry that sits out', () => {
    const ware = { kind: 'unit', of: gunner };
    expect(answersTo('air')).toContainEqual(ware);
    expect(answersTo('air', ruleset.units.get(gunner).foundry)).not.toContainEqual(ware);
  });

  it('counts the suggestions that there is no room for', () => {
    const wares = recruits()
      .slice(0, 4)
      .map((of) => ({ kind: 'unit', of }));
    expect(listOfWares(wares, 1)).toBe(`${nameOf('unit', wares[0].of)} and 3 more`);
    expect(listOfWares(wares, 3)).toContain(nameOf('unit', wares[3].of));
  });

  it('lists each enemy of a wave once, and no warden', () => {
    const groups = [{ enemy: grunt }, { enemy: grunt }, { enemy: flyer, role: 'warden' }];
    expect([...familiesIn({ groups }).values()]).toEqual([[grunt]]);
  });

  it('is not judged by answers under the first release', async () => {
    expect(hasAnswers()).toBe(true);
    onTestFinished(() => showRuleset(null));
    showRuleset(await firstReleaseRuleset());
    expect(hasAnswers()).toBe(false);
  });
});

describe('a round’s salvage', () => {
  function linesAfter(prepare) {
    const game = table();
    game.send(grunt, 1);
    game.match.wave.groups[0].salvage = salvage;
    prepare(game);
    game.fight();
    const [round] = roundsFought(game.match.history, 0);
    return salvageLines(round.salvage, round.leaks);
  }

  it('is named when it is taken', () => {
    expect(linesAfter((game) => game.arm())).toEqual([
      { text: `Salvaged ${nameOf('part', salvage)}.`, isWon: true },
    ]);
  });

  it('is named when it gets away', () => {
    const text = `${nameOf('enemy', grunt)} got away with its ${nameOf('part', salvage)}.`;
    expect(linesAfter(() => {})).toEqual([{ text, isWon: false }]);
  });

  it('is named when it is an item of the first release', async () => {
    const old = await firstReleaseRuleset();
    onTestFinished(() => showRuleset(null));
    showRuleset(old);
    const item = old.enemies.all.find((enemy) => enemy.salvage).salvage;
    expect(salvageLines([item, item], [])[0].text).toBe(`Salvaged ${nameOf('item', item)}\u00a0×2.`);
  });
});

it('Ready warns of a relic that is still to be chosen', () => {
  const game = table({ round: 8 });
  const warnings = () => readyWarnings(game.view().seats[0], game.view().own).map(({ about }) => about);
  game.gain({ act: 'relic', choices: 3 });
  expect(warnings()).toContain('relic');
  game.do({ type: 'pick', choice: game.view().own.prizes[1] });
  expect(warnings()).not.toContain('relic');
});

describe('what teammates did for a seat', () => {
  const linesOf = (...battles) =>
    helpLines(helpTotalsOf(battles.map((help) => ({ help }))), ['Ada', 'Bo', 'Cy']).map(({ text }) => text);
  const look = { ...kitOf(gunner).look, nickname: 'Sparky' };
  const reserve = { kind: 'reserve', by: 1, look, dealt: 600, kills: 1, repaired: 0 };
  const group = { kind: 'group', by: 2, enemy: grunt, count: 3 };

  it('is added up by teammate, over all battles', () => {
    const gift = { kind: 'gift', by: 2, ware: { kind: 'part', of: salvage } };
    expect(
      linesOf([group, reserve], undefined, [gift, group, reserve, { kind: 'rescue', by: 1, kills: 4 }]),
    ).toEqual([
      'Bo sent a reserve 2 times (Sparky): 1,200 damage and 2 destroyed.',
      'Bo came to the rescue and destroyed 4 enemies.',
      `Cy took over ${nameOf('enemy', grunt)} ×6.`,
      `Cy gave ${nameOf('part', salvage)}.`,
    ]);
  });

  it('still reads where the content is unknown', () => {
    expect(linesOf([{ ...group, enemy: 'modded' }])).toEqual(['Cy took over modded ×3.']);
  });
});
