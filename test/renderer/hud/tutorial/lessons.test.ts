import { describe, expect, it } from 'vitest';
import { content } from '../../../../content/index.ts';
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
    expect(second).toMatch(inOrder('merge', 'reward', 'bondOn', 'item', 'pickUpItem', 'equip', 'ready'));
    const [{ pieces, bonds }] = view.seats;
    expect(pieces).toContainEqual(expect.objectContaining({ level: 2, items: [expect.anything()] }));
    expect(bonds.some(({ steps }) => steps > 0)).toBe(true);
  });

  it('gives an order that lands on the enemy in round 3', () => {
    expect(third).toMatch(inOrder('awaitOrder', 'order', 'orderMachine', 'orderTile', 'watch'));
    expect(events.filter(({ source, to }) => source?.kind === 'art' && to.length > 0)).not.toEqual([]);
  });

  it('loses no life', () => {
    expect(view.seats[0].life).toBe(content.doctrines.get(content.tutorial.run.doctrine).life);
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
