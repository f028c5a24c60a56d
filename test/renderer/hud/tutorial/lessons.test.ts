import { describe, expect, it } from 'vitest';
import { battleLesson } from '../../../../renderer/hud/tutorial/battleLessons.ts';
import { frameOf } from '../../../../sim/battle/view/buildFrame.ts';
import { grunt, recruits, table } from '../../../sim/expedition/table.ts';
import { ruleset } from '../../../support/ruleset.ts';
import { takeTutorial } from './pupil.ts';

const inOrder = (...lessons) => new RegExp(lessons.map((lesson) => `\\b${lesson}`).join('.*'));

describe('on the tutorial’s seed, a player who follows the pointer', () => {
  const { met, events, view } = takeTutorial();
  const [first, second, third] = met.map((lessons) => lessons.join(' '));

  it('buys, places and faces a machine in round 1, and reads its card in the battle', () => {
    expect(first).toMatch(
      inOrder('beacon', 'gate', 'buy', 'pickUp', 'place', 'face', 'ready', 'inspect', 'card'),
    );
  });

  it('merges, switches a bond on and equips an item in round 2', () => {
    expect(second).toMatch(
      inOrder('newGate', 'merge', 'reward', 'bondOn', 'item', 'pickUpItem', 'equip', 'ready'),
    );
    const [{ pieces, bonds }] = view.seats;
    expect(pieces).toContainEqual(expect.objectContaining({ level: 2, items: [expect.anything()] }));
    expect(bonds.some(({ steps }) => steps > 0)).toBe(true);
  });

  it('gives an order that lands on the enemy in round 3', () => {
    expect(third).toMatch(inOrder('awaitOrder', 'order', 'orderMachine', 'orderTile', 'watch'));
    expect(events.filter(({ source, to }) => source?.kind === 'art' && to.length > 0)).not.toEqual([]);
  });

  it('loses no life', () => {
    expect(view.seats[0].life).toBe(ruleset.doctrines.get(ruleset.tutorial.run.doctrine).life);
  });

  it.each([1, 2])('comes to the order with event card %i too', (eventCard) => {
    expect(takeTutorial({ eventCard }).met[2]).toContain('orderTile');
  });
});

it.each(['1', '2', '3'])(
  'on seed %s, with other shops, the lessons ask for nothing that is refused',
  (seed) => {
    expect(takeTutorial({ seed }).view.round).toBe(4);
  },
);

describe('a player who goes their own way', () => {
  /** The lesson of the battle at each second, for one who does nothing in it. */
  function lessonsIn(game, round, change = (frame) => frame) {
    const lessons = [];
    for (game.readyAll(); game.match.battle; game.wait(1)) {
      const frame = change(frameOf(game.match.battle, 0, []));
      const hand = { gesture: { kind: 'none' }, hasCardOpen: false, learned: [] };
      lessons.push(battleLesson({ ...hand, round, frame, seat: game.view().seats[0] }));
    }
    return lessons;
  }
  function idsWithMachine(change) {
    const game = table();
    game.send(grunt, 3);
    game.deploy(game.grant(recruits()[0]), 3, 3);
    return lessonsIn(game, 3, change).map(({ id }) => id);
  }

  it.each([1, 3])('is pointed at Skip in round %i if the board is empty', (round) => {
    const [lesson] = lessonsIn(table(), round);
    expect(lesson).toEqual({ id: 'emptyBoard', target: { on: 'control', control: 'skip' } });
  });

  it('is asked for no order that would be refused', () => {
    const spent = (frame) => ({ ...frame, forces: [{ ...frame.forces[0], commandPoints: 0 }] });
    const stunned = (frame) => ({
      ...frame,
      units: frame.units.map((unit) => ({ ...unit, statuses: ['stun'] })),
    });
    expect(idsWithMachine()).toContain('order');
    expect(idsWithMachine(spent)).toContain('awaitPoints');
    expect(idsWithMachine(spent)).not.toContain('order');
    expect(idsWithMachine(stunned)).not.toContain('order');
  });
});
