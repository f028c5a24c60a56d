import { expect, it } from 'vitest';
import { resultLine } from '../../../renderer/screens/results/resultLine.ts';
import { table } from '../../sim/expedition/table.ts';

const view = table().view();
const lineOf = (core, results) => resultLine({ ...view, core }, { won: true, core: 'closed', ...results });

it('a victory says by how much it missed the hidden core', () => {
  expect(lineOf({ layers: 290, needed: 320 })).toMatch(/30 more active layers .* 290 of 320/);
  expect(lineOf({ layers: 319, needed: 320 })).toMatch(/One more active layer /);
});

it('no miss is named where there is no core, where it opened, or after a defeat', () => {
  const short = { layers: 290, needed: 320 };
  expect(lineOf(null)).toMatch(/the plateau is yours/);
  expect(lineOf(short, { core: 'lost' })).toMatch(/threw you back/);
  expect(lineOf(short, { won: false })).toMatch(/put out your beacon/);
});
