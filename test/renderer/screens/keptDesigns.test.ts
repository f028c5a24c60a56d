/** In a guest's browser, whose library is in its own storage. */
import { IDBObjectStore } from 'fake-indexeddb';
import { beforeEach, expect, test, vi } from 'vitest';
import { faultsOfDesign } from '../../../sim/workshop/design.ts';
import { ruleset } from '../../support/ruleset.ts';
import { openBrowser } from '../support.ts';

const stock = ruleset.units.get('rivet');
const slot = stock.parts.findIndex((part) => ruleset.parts.get(part).kind === 'weapon');
const piece = {
  id: 1,
  kind: 'unit',
  of: 'rivet',
  level: 2,
  items: [{ part: 'scope', level: 1, paid: 3 }],
  refits: [{ part: 'laser', slot }],
  name: 'Old Faithful',
};

async function openPage() {
  vi.resetModules();
  (await import('../../../renderer/shownRuleset.ts')).setOwnRuleset(ruleset);
  const { designOfPiece, keepDesign } = await import('../../../renderer/screens/results/keptDesigns.ts');
  const { readLibrary, useLibrary } = await import('../../../renderer/net/library.ts');
  return {
    keep: (unit) => keepDesign(designOfPiece(unit)),
    async designs() {
      await readLibrary();
      return useLibrary.getState().designs.map(({ design }) => design);
    },
  };
}

const stored = async () => (await openPage()).designs();

beforeEach(() => void openBrowser());

test('a machine is stored with its nickname, its rank and its refit in place of the stock part', async () => {
  expect(await (await openPage()).keep(piece)).toBeNull();
  const designs = await stored();
  const parts = stock.parts.with(slot, 'laser').map((part) => ({ part, level: 2 }));
  expect(designs).toEqual([
    {
      name: 'Old Faithful',
      paint: stock.foundry,
      blueprint: { chassis: { part: stock.chassis, level: 2 }, parts },
    },
  ]);
  expect(faultsOfDesign(ruleset, designs[0])).toEqual([]);
});

test('it is stored once, however often it is kept, and another build is stored beside it', async () => {
  const page = await openPage();
  await Promise.all([page.keep(piece), page.keep(piece)]);
  await (await openPage()).keep(piece);
  expect(await stored()).toHaveLength(1);
  await page.keep({ ...piece, refits: [] });
  expect(await stored()).toHaveLength(2);
});

test('a full storage is reported, and the next press stores it', async () => {
  const page = await openPage();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  expect(await page.keep(piece)).not.toBeNull();
  put.mockRestore();
  expect(await page.keep(piece)).toBeNull();
  expect(await stored()).toHaveLength(1);
});
