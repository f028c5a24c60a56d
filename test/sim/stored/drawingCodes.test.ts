import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BLANK_MAP, drawingOfMap } from '../../../sim/drawing/starts.ts';
import { fromDrawingCode, toDrawingCode } from '../../../sim/stored/drawingCodes.ts';
import { toCode } from '../../../sim/stored/sharing.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { builtInArmy } from '../../../sim/workshop/army.ts';
import { ruleset } from '../../support/ruleset.ts';
import { BEATEN } from '../drawing/drawings.ts';

const FIXTURE = new URL('../../electron/host/fixtures/drawings-1/code.txt', import.meta.url);

const read = (text) => fromDrawingCode(ruleset, text);
const readChanged = (changes) => read(toDrawingCode({ ...BEATEN, ...changes }));
const code = toDrawingCode(BEATEN);

test('a code of the first version opens', () => {
  expect(read(readFileSync(FIXTURE, 'utf8'))).toMatchObject({
    kind: 'trial',
    name: 'Zoë 的路',
    machines: [{ unit: 'rivet', rank: 3 }],
    solution: { posts: [{ tile: { x: 5, z: 2 } }] },
  });
});

test('a code is read through what a chat does to it', () => {
  const wrapped = code.replaceAll(/.{40}/g, '$&\r\n> ');
  for (const text of [code, `My layout: "${wrapped.toLowerCase()}". Beat that`, `${code}\n${code}`])
    expect(read(text)).toEqual(BEATEN);
});

test('a map goes without the solution that it once had', () => {
  const map = drawingOfMap(ruleset, BLANK_MAP);
  expect(read(toDrawingCode({ ...map, solution: BEATEN.solution }))).toEqual(map);
});

test('a trial is refused unless its solution wins when it is played', () => {
  const posted = (tile) => ({ solution: { ...BEATEN.solution, posts: [tile && { tile }] } });
  for (const changes of [{ solution: null }, posted(null), posted({ x: 0, z: 0 }), { seconds: 1 }])
    expect(readChanged(changes)).toEqual({ why: 'unsolved' });
});

test('what is no such code, or is past a limit, is refused with its cause', () => {
  const army = toCode({ kind: 'army', army: builtInArmy(ruleset.armies.all[0]) });
  const texts = ['A fine layout', army, code.slice(0, -3), code + toDrawingCode({ ...BEATEN, name: '' })];
  expect([...texts, code.padEnd(LIMITS.codeLength + 1)].map((text) => read(text).why)).toEqual([
    'noCode',
    'workshopCode',
    'brokenCode',
    'manyCodes',
    'codeTooLong',
  ]);
  expect(readChanged({ machines: [{ unit: 'archerfish' }] }).faults).toMatchObject([
    { values: { id: 'archerfish' } },
  ]);
  const wave = Array.from({ length: 5 }, () => ({ enemy: 'hound', count: 30 }));
  expect(readChanged({ wave }).refusal).toEqual({ code: 'overLimit', values: { field: 'wave', limit: 120 } });
  expect(readChanged({ seconds: 600 }).refusal).toEqual({
    code: 'documentDamaged',
    values: { field: 'seconds' },
  });
});
