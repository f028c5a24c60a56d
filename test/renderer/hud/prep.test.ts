import { describe, expect, test } from 'vitest';
import { nextStep } from '../../../renderer/hud/coach/nextStep.ts';
import { readyWarnings } from '../../../renderer/hud/shop/readyWarnings.ts';

const machine = (on, items = []) => ({ id: 1, kind: 'unit', place: { on }, items });
const item = { id: 2, kind: 'item', place: { on: 'bench' } };

function prep({ pieces = [], credits = 0, gesture = { kind: 'none' }, selected, ...own } = {}) {
  return {
    seat: { pieces, credits, boardLimit: 2, ready: false },
    own: {
      offers: [{ kind: 'unit', price: 2 }],
      carry: 3,
      reward: null,
      earthworks: [],
      bargains: [],
      prizes: [],
      ...own,
    },
    gesture,
    selected,
    itemsPerUnit: 2,
  };
}

describe('the next step', () => {
  test('leads a new player from the shop to the board to Ready', () => {
    const steps = [
      prep({ credits: 4 }),
      prep({ credits: 2, pieces: [machine('bench')] }),
      prep({ credits: 2, pieces: [machine('bench')], gesture: { kind: 'dragging', piece: 1 } }),
      prep({ credits: 2, pieces: [machine('bench')], gesture: { kind: 'facing' } }),
      prep({ credits: 2, pieces: [machine('board')] }),
      prep({ credits: 0, pieces: [machine('board'), machine('board')] }),
    ].map(nextStep);
    expect(steps).toEqual(['buyFirst', 'deploy', 'dropMachine', 'face', 'buyMore', 'ready']);
  });

  test('never asks for a machine to be put on a full board', () => {
    expect(nextStep(prep({ pieces: [machine('board'), machine('board'), machine('bench')] }))).toBe('ready');
  });

  test('points at a loose item only while a fielded machine has room for it', () => {
    expect(nextStep(prep({ pieces: [machine('board'), item] }))).toBe('equip');
    expect(nextStep(prep({ pieces: [machine('board', [{}, {}]), item] }))).toBe('ready');
  });

  test('says where a selected piece can go', () => {
    expect(nextStep(prep({ selected: machine('bench') }))).toBe('placeMachine');
    expect(nextStep(prep({ selected: item }))).toBe('placeItem');
    expect(nextStep(prep({ selected: machine('board') }))).toBe('moveMachine');
  });

  test('puts a merge reward before the bench', () => {
    expect(nextStep(prep({ pieces: [machine('bench')], reward: [] }))).toBe('reward');
  });

  test('urges spending when credits would be lost', () => {
    expect(nextStep(prep({ credits: 4, pieces: [machine('board'), machine('board')] }))).toBe('strengthen');
  });

  test('before a boss, urges spending for as long as anything can be bought', () => {
    const pieces = [machine('board'), machine('board')];
    const steps = [2, 1].map((credits) => nextStep({ ...prep({ credits, pieces }), isBossNext: true }));
    expect(steps).toEqual(['spendAll', 'ready']);
  });
});

describe('Ready warns', () => {
  const warnings = (situation) => readyWarnings(prep(situation).seat, prep(situation).own);

  test('of nothing when the board is set and the credits carry over', () => {
    expect(warnings({ credits: 3, pieces: [machine('board')] })).toEqual([]);
  });

  test('of the credits that would be lost', () => {
    expect(warnings({ credits: 5, pieces: [machine('board')] })).toEqual([
      { about: 'lostCredits', count: 2 },
    ]);
  });

  test('of the whole balance before a boss, where nothing is promised to carry over', () => {
    const { seat, own } = prep({ credits: 5, pieces: [machine('board')] });
    expect(readyWarnings(seat, own, true)).toEqual([{ about: 'unspentCredits', count: 5 }]);
  });

  test('of an empty board first', () => {
    const found = warnings({ credits: 4, pieces: [machine('bench')], earthworks: ['hole'], reward: [] });
    expect(found.map(({ about }) => about)).toEqual(['emptyBoard', 'reward', 'earthworks', 'lostCredits']);
  });

  test('of only as many benched machines as the board has room for', () => {
    const pieces = [machine('board'), machine('bench'), machine('bench')];
    expect(warnings({ pieces })).toEqual([{ about: 'idleMachines', count: 1 }]);
  });
});
