/** A guest's library, in a browser's storage. The owner's goes through the same shelf to its host. */
import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { armyOf, design } from '../../sim/workshop/designs.ts';

const blade = design('scamp', 'cleaver', 'dry-cell', 'charger');
const named = (name) => ({ design: { ...blade, name } });
const namesIn = ({ useLibrary }) => useLibrary.getState().designs.map((entry) => entry.design.name);

afterEach(() => vi.unstubAllGlobals());

function openBrowser() {
  const items = new Map();
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: vi.fn((key, value) => items.set(key, value)),
    removeItem: (key) => items.delete(key),
  };
  vi.stubGlobal('location', { hash: '' });
  vi.stubGlobal('localStorage', storage);
  return storage;
}

async function openTab() {
  vi.resetModules();
  const tab = await import('../../../renderer/store/library.ts');
  await tab.readLibrary();
  return tab;
}

test('what is added, changed and removed is so in the next tab, in the same order', async () => {
  openBrowser();
  const tab = await openTab();
  for (const id of ['a', 'b', 'c']) void tab.putDesign(id, named(id));
  void tab.putDesign('a', named('changed'));
  void tab.putArmy('x', { army: armyOf(blade) });
  await tab.putDesign('b', null);
  const next = await openTab();
  expect(namesIn(next)).toEqual(['changed', 'c']);
  expect(next.useLibrary.getState().armies).toEqual([{ id: 'x', army: armyOf(blade) }]);
});

test("two tabs keep each other's entries", async () => {
  openBrowser();
  const [first, second] = [await openTab(), await openTab()];
  await first.putDesign('a', named('first'));
  await second.putDesign('b', named('second'));
  expect(namesIn(await openTab())).toEqual(['first', 'second']);
});

test('a change that could not be written is reported, and goes with the next one', async () => {
  const storage = openBrowser();
  const tab = await openTab();
  storage.setItem.mockImplementationOnce(() => {
    throw new Error('quota');
  });
  await tab.putDesign('a', named('late'));
  expect(tab.useLibrary.getState().failure).toMatchObject({ code: 'writeFailed' });
  await tab.putArmy('x', { army: armyOf() });
  expect(tab.useLibrary.getState().failure).toBeNull();
  expect(namesIn(await openTab())).toEqual(['late']);
});

test('an entry with a part that this game lacks is not listed, and outlasts later saves', async () => {
  openBrowser();
  await (await openTab()).putDesign('a', { design: design('scamp', 'death-ray') });
  await (await openTab()).putDesign('b', named('known'));
  const tab = await openTab();
  expect(namesIn(tab)).toEqual(['known']);
  expect(tab.useLibrary.getState().foreign).toBe(1);
});

test('an army that is edited while the designs are still being read stays edited', async () => {
  const answers = new Map();
  vi.stubGlobal('location', { hash: '#owner=token' });
  vi.stubGlobal('fetch', (path) => new Promise((answer) => answers.set(path.split('/').at(-1), answer)));
  const answerWithNothing = (name) => answers.get(name)(new Response(null, { status: 204 }));
  vi.resetModules();
  const tab = await import('../../../renderer/store/library.ts');

  const reading = tab.readLibrary();
  await vi.waitFor(() => answerWithNothing('armies'));
  await setImmediate();
  void tab.putArmy('x', { army: armyOf(blade) });
  answerWithNothing('designs');
  await reading;
  expect(tab.useLibrary.getState().armies).toEqual([{ id: 'x', army: armyOf(blade) }]);
});
