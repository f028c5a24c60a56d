/** The library in a browser's storage and on the owner's host. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { IDBObjectStore } from 'fake-indexeddb';
import { describe, expect, test, vi } from 'vitest';
import { formatDocument } from '../../../sim/stored/documents.ts';
import { DESIGNS } from '../../../sim/stored/library.ts';
import { testHost } from '../../electron/host/support/hosts.ts';
import { armyOf, design } from '../../sim/workshop/designs.ts';
import { ruleset } from '../../support/ruleset.ts';
import { openBrowser } from '../support.ts';

const blade = design('scamp', 'cleaver', 'dry-cell', 'charger');
const named = (name) => ({ design: { ...blade, name } });
const namesIn = (tab) => tab.state().designs.map((entry) => entry.design.name);
const documentOf = (...names) =>
  formatDocument(
    DESIGNS,
    names.map((name) => ({ ...named(name), id: name[0] })),
  );

async function openTab() {
  vi.resetModules();
  (await import('../../../renderer/shownRuleset.ts')).setOwnRuleset(ruleset);
  const tab = await import('../../../renderer/net/library.ts');
  const { useConnection } = await import('../../../renderer/store/connection.ts');
  await tab.readLibrary();
  const notices = () => useConnection.getState().notices.map(({ code }) => code);
  return { ...tab, state: tab.useLibrary.getState, notices, useConnection };
}

function fillStorageOnce() {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    put.mockRestore();
    throw new DOMException('full', 'QuotaExceededError');
  });
}

describe.each([
  ['a browser', async () => openBrowser()],
  ["the owner's window", async () => openBrowser((await testHost()).ownerUrl)],
])('in %s', (_, open) => {
  async function twoTabs() {
    await open();
    const first = await openTab();
    await Promise.all([first.putDesign('a', named('old')), first.putArmy('x', { army: armyOf() })]);
    return [first, await openTab()];
  }

  test('what is added, changed and removed is so in the next tab, in the same order', async () => {
    await open();
    const tab = await openTab();
    for (const id of ['a', 'b', 'c']) void tab.putDesign(id, named(id));
    void tab.putDesign('a', named('changed'));
    void tab.putArmy('x', { army: armyOf(blade) });
    await tab.putDesign('b', null);
    const next = await openTab();
    expect(namesIn(next)).toEqual(['changed', 'c']);
    expect(next.state().armies).toEqual([{ id: 'x', army: armyOf(blade) }]);
  });

  test("two tabs that save at the same moment keep each other's entries", async () => {
    const [first, second] = await twoTabs();
    await Promise.all([first.putDesign('b', named('first')), second.putDesign('c', named('second'))]);
    expect(new Set(namesIn(await openTab()))).toEqual(new Set(['old', 'first', 'second']));
    expect([...first.notices(), ...second.notices()]).toEqual([]);
  });

  test('a design that two tabs edit survives in both versions, however often they take turns', async () => {
    const [first, second] = await twoTabs();
    for (const turn of [1, 2, 3]) {
      await first.putDesign('a', named(`first ${turn}`));
      await second.putDesign('a', named(`second ${turn}`));
      expect(namesIn(second)).toEqual([`second ${turn}`, `first ${turn}`]);
    }
    expect(namesIn(await openTab())).toEqual(['second 3', 'first 3']);
    expect(second.notices()).toContain('designInTwoTabs');
  });

  test("a deletion takes only the version that the tab saw, and another tab's edit of an army stays", async () => {
    const [first, second] = await twoTabs();
    await first.putArmy('x', { army: armyOf(blade) });
    await second.putArmy('x', null);
    expect(second.state().armies.map(({ army }) => army)).toEqual([armyOf(blade)]);
    expect(second.notices()).toEqual(['armyInTwoTabs']);
  });

  test('a name that is stored without its last space is no conflict, and keeps the space while it is typed', async () => {
    const [tab] = await twoTabs();
    await tab.putDesign('a', named('Big '));
    await tab.readLibrary();
    expect(namesIn(tab)).toEqual(['Big ']);
    await tab.putDesign('a', named('Big Ben'));
    expect(namesIn(await openTab())).toEqual(['Big Ben']);
  });

  test('deletions are undone one by one', async () => {
    const [tab] = await twoTabs();
    const { designs, armies } = tab.state();
    await Promise.all([tab.putDesign('a', null), tab.putArmy('x', null)]);
    for (const entry of tab.state().deleted) await tab.undoDelete(entry);
    expect(tab.state().deleted).toEqual([]);
    expect((await openTab()).state()).toMatchObject({ designs, armies });
  });

  test('an entry with a part that this game lacks is listed with the reason, and outlasts later saves whole', async () => {
    await open();
    const strange = { id: 'a', design: design('scamp', 'death-ray') };
    await (await openTab()).putDesign('a', strange);
    await (await openTab()).putDesign('b', named('known'));
    const tab = await openTab();
    expect(namesIn(tab)).toEqual(['known']);
    expect(tab.state().unusable).toEqual([strange]);
    expect(tab.missingParts(strange)).toEqual([{ fault: 'unknownPart', part: 'death-ray' }]);
  });
});

describe('a browser', () => {
  test('reports a change that could not be written, and stores it with the next one', async () => {
    openBrowser();
    const tab = await openTab();
    fillStorageOnce();
    await tab.putDesign('a', named('late'));
    expect(tab.state().failure).toEqual({
      code: 'writeFailed',
      values: { cause: 'QuotaExceededError: full' },
    });
    await tab.putArmy('x', { army: armyOf() });
    expect(tab.state().failure).toBeNull();
    expect(namesIn(await openTab())).toEqual(['late']);
  });

  test('brings over what an earlier version left in localStorage, and not before it is stored anew', async () => {
    const text = readFileSync(
      join(import.meta.dirname, '../../electron/host/fixtures/version-1/designs.json'),
      'utf8',
    );
    const { local, stored } = openBrowser(undefined, { 'last-plateau/designs': text });
    fillStorageOnce();
    expect((await openTab()).state().status).toBe('failed');
    expect(local.size).toBe(1);
    expect((await openTab()).state().designs).toEqual(JSON.parse(text).data);
    expect(JSON.parse((await stored()).designs)).toEqual(JSON.parse(text));
    expect(local.size).toBe(0);
  });

  test('takes in what a tab of an earlier version wrote after the move', async () => {
    const { store } = openBrowser(undefined, { 'last-plateau/designs': documentOf('a', 'b there', 'c') });
    await store('designs', documentOf('a', 'b here'));
    const tab = await openTab();
    expect(namesIn(tab)).toEqual(['a', 'b here', 'b there', 'c']);
    expect(new Set(tab.state().designs.map(({ id }) => id)).size).toBe(4);
  });

  test.each(['IndexedDB', 'localStorage'])("leaves a newer game's document in %s as it is", async (where) => {
    const newer = documentOf('future').replace('"version":1', '"version":2');
    const { local, store, stored } = openBrowser();
    if (where === 'IndexedDB') await store('designs', newer);
    else local.set('last-plateau/designs', newer);
    const before = [await stored(), [...local]];

    const tab = await openTab();
    await tab.putDesign('a', named('now'));
    expect(tab.state()).toMatchObject({
      readFailure: { code: 'documentNewer' },
      failure: { code: 'documentNewer' },
    });
    expect(tab.notices()).toEqual(['newerInBrowser']);
    expect([await stored(), [...local]]).toEqual(before);
  });

  test('sets a damaged document aside before it writes', async () => {
    const { store, stored } = openBrowser();
    const tab = await openTab();
    await store('designs', 'spoilt');
    await tab.putDesign('a', named('a'));
    const [{ values }] = tab.useConnection.getState().notices;
    expect(await stored()).toEqual({ designs: documentOf('a'), [values.keptAs]: 'spoilt' });
  });
});

test('what is edited while the host is down is stored when it is back', async () => {
  const host = await testHost();
  openBrowser(host.ownerUrl);
  const tab = await openTab();
  await host.close();
  await tab.putDesign('a', named('meanwhile'));
  expect(tab.state().failure).toEqual({ code: 'offline' });

  await testHost({ dataDir: host.dataDir });
  tab.useConnection.setState({ status: 'online' });
  await expect.poll(() => tab.state().failure).toBeNull();
  expect(namesIn(await openTab())).toEqual(['meanwhile']);
});

test('an army that is edited while the designs are still being read stays edited', async () => {
  const answers = new Map();
  openBrowser('http://127.0.0.1/#owner=token');
  vi.stubGlobal('fetch', (path) => new Promise((answer) => answers.set(path.split('/').at(-1), answer)));
  const answerWithNothing = (name) => answers.get(name)(new Response(null, { status: 204 }));
  vi.resetModules();
  (await import('../../../renderer/shownRuleset.ts')).setOwnRuleset(ruleset);
  const tab = await import('../../../renderer/net/library.ts');

  const reading = tab.readLibrary();
  await expect.poll(() => answers.size).toBe(2);
  answerWithNothing('armies');
  await setImmediate();
  void tab.putArmy('x', { army: armyOf(blade) });
  answerWithNothing('designs');
  await reading;
  expect(tab.useLibrary.getState().armies).toEqual([{ id: 'x', army: armyOf(blade) }]);
});
