/** Actions are dispatched here with no device at all. */
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { dispatch, onAction, onAnyAction } from '../../renderer/input/dispatcher.ts';
import { DEFAULT_KEYS } from '../../sim/settings/keyBindings.ts';

let isDialogOpen, heard;

beforeEach(() => {
  isDialogOpen = false;
  heard = [];
  vi.stubGlobal('document', { querySelector: () => (isDialogOpen ? {} : null) });
  onTestFinished(() => void vi.unstubAllGlobals());
});

function listen(action, name, options) {
  const stop = onAction(action, () => heard.push(name), options);
  onTestFinished(stop);
  return stop;
}

test('the last to listen gets an action, and the one before gets it once that has stopped', () => {
  listen('back', 'page');
  const stop = listen('back', 'sheet');
  dispatch(['back']);
  stop();
  dispatch(['back']);
  expect(heard).toEqual(['sheet', 'page']);
});

test('of the actions of one press, only the first that is listened for is taken', () => {
  listen('disarm', 'card');
  listen('back', 'sheet');
  listen('cancel', 'drag', { when: () => false });
  expect(dispatch(['cancel', 'disarm', 'back'])).toBe('disarm');
  expect(dispatch(['reroll'])).toBeNull();
  expect(heard).toEqual(['card']);
});

test('an overlay comes before the screen, and alone is heard under a dialog', () => {
  listen('confirmFacing', 'wheel', { layer: 'overlay' });
  listen('proceed', 'ready');
  dispatch(['proceed', 'confirmFacing']);
  isDialogOpen = true;
  dispatch(['confirmFacing']);
  expect(dispatch(['proceed'])).toBeNull();
  expect(heard).toEqual(['wheel', 'wheel']);
});

test('a held control moves the cursor on, but does not press a card again', () => {
  listen('cursorUp', 'cursor', { repeats: true });
  listen('card1', 'card');
  dispatch(['cursorUp'], { isRepeat: true });
  expect(dispatch(['card1'], { isRepeat: true })).toBe('card1');
  expect(heard).toEqual(['cursor']);
});

test('an observer hears of an action without taking it', () => {
  listen('sell', 'button');
  onTestFinished(onAnyAction(() => heard.push('observer')));
  dispatch(['sell']);
  expect(heard).toEqual(['observer', 'button']);
});

describe('a key', () => {
  async function openKeys() {
    vi.stubGlobal('navigator', { languages: ['en'] });
    vi.stubGlobal('location', new URL('http://127.0.0.1/'));
    vi.stubGlobal('matchMedia', () => ({ matches: false }));
    return {
      ...(await import('../../renderer/input/keys.ts')),
      ...(await import('../../renderer/store/settings.ts')),
    };
  }

  test('stands for what the player has bound to it', async () => {
    const { actionsOfKey, changeSettings } = await openKeys();
    changeSettings({ keys: { ...DEFAULT_KEYS, reroll: 'g' } });
    expect(actionsOfKey('g', false)).toEqual(['reroll', 'turn']);
    expect(actionsOfKey('r', false)).toEqual([]);
  });

  test('swaps only with Shift, and Esc undoes the smallest thing first', async () => {
    const { actionsOfKey } = await openKeys();
    expect(actionsOfKey('enter', false)).toEqual(['confirmFacing', 'pressTile']);
    expect(actionsOfKey('enter', true)).toEqual(['confirmFacing', 'swap', 'pressTile']);
    expect(actionsOfKey('escape', false)).toEqual(['cancel', 'disarm', 'back']);
  });
});
