import { expect, test, vi } from 'vitest';
import { readFile } from '../../../../renderer/screens/workshop/sharing/readFile.ts';
import { faultText, importFailureLines } from '../../../../renderer/text/workshop.ts';
import { LIMITS } from '../../../../sim/validation/limits.ts';
import { fromPasted, toCode, toFile } from '../../../../sim/stored/sharing.ts';
import { faultsOfArmy } from '../../../../sim/workshop/army.ts';
import { armyOf, design } from '../../../sim/workshop/designs.ts';
import { ruleset } from '../../../support/ruleset.ts';

const blade = design('scamp', 'cleaver', 'dry-cell', 'charger');
const causes = async (text) => importFailureLines(await readFile(new Blob([text]))).join(' ');
const fileOf = (...parts) => toFile({ kind: 'design', design: design(...parts) });

test('a file over the limit is refused without being read', async () => {
  const arrayBuffer = vi.fn();
  expect(importFailureLines(await readFile({ size: LIMITS.documentBytes + 1, arrayBuffer }))).toEqual([
    expect.stringContaining('8 MB'),
  ]);
  expect(arrayBuffer).not.toHaveBeenCalled();
});

test.each([
  [fileOf('scamp', 'death-ray'), /no part called “death-ray”/],
  [fileOf('cleaver'), /Cleaver is not a chassis/],
  [fileOf('scamp', 'heron', 'dry-cell', 'charger'), /Heron is a second chassis/],
  [fileOf('scamp', 'rust-crown', 'dry-cell', 'charger'), /is not open to players/],
  [fileOf('scamp', 'laser', 'laser', 'dry-cell', 'charger'), /has 1 weapon slot, and 2 parts/],
  [fileOf('heron', 'scrap-plate', 'dry-cell', 'charger'), /has no armour slot/],
  [fileOf('scamp', 'howitzer', 'reactor', 'charger'), /Too heavy by \d+: /],
  [fileOf('scamp'), /needs a battery.*needs a brain/],
  [toFile({ kind: 'army', army: armyOf(blade, design('scamp', 'charger')) }), /^Unit 2: It needs a battery/],
  [fileOf('scamp').replace('"version":1', '"version":9'), /newer version/],
  [fileOf('scamp').slice(0, -9), /cut short/],
])('a file that cannot be imported names its cause: %$', async (text, cause) => {
  expect(await causes(text)).toMatch(cause);
});

test.each([
  ['hello', /begins with PLATEAU/],
  [toCode({ kind: 'design', design: blade }).slice(0, -3), /cut short/],
  ['x'.repeat(LIMITS.codeLength + 1), /limit of 10,000 characters/],
])('a code that cannot be imported names its cause: %$', (code, cause) => {
  expect(importFailureLines(fromPasted(ruleset, code))[0]).toMatch(cause);
});

test.each(['utf8', 'latin1', 'utf16le'])('a code in a %s text file imports', async (encoding) => {
  const shared = { kind: 'design', design: blade };
  const file = new Blob([Buffer.from(`Für dich:\r\n${toCode(shared)}\r\nTschüß`, encoding)]);
  expect(await readFile(file)).toEqual({ ok: true, shared });
});

test.each([
  ['latin1', ''],
  ['utf16le', '\uFEFF'],
])('JSON that was saved as %s is refused, and no name is misread', async (encoding, mark) => {
  const text = toFile({ kind: 'design', design: { ...blade, name: 'Säge' } });
  expect(await causes(Buffer.from(mark + text, encoding))).toMatch(/not UTF-8/);
});

test('an army over a cap is told by how much', () => {
  const [cost, units] = faultsOfArmy(ruleset, armyOf(blade, blade, blade), { cost: 10, units: 1 });
  expect(faultText(cost)).toBe(`The army costs ${cost.over.toLocaleString('en')} more than the cap of 10.`);
  expect(faultText(units)).toBe('The army has 2 units more than the cap of 1.');
});
