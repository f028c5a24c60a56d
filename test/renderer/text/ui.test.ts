import { expect, test } from 'vitest';
import entries from '../../../content/text/en/ui.json';
import { refusalText } from '../../../renderer/kit/notices.ts';
import { ui } from '../../../renderer/text/ui.ts';
import { REFUSAL_CODES } from '../../../sim/validation/refusal.ts';

// Every other key is checked by its type. A refusal's code arrives from the host as a plain string.
test('each refusal of a match has a sentence, and each sentence a refusal', () => {
  expect(Object.keys(entries.refusals).toSorted()).toEqual(REFUSAL_CODES.toSorted());
});

test('a refusal is worded with its values, whether the match or the host gave it', () => {
  expect(refusalText({ code: 'tooPoor', values: { needs: 3, has: 1 } })).toMatch(/costs 3 and you have 1/);
  expect(refusalText({ code: 'seedTooLong', values: { limit: 32 } })).toMatch(/at most 32/);
});

test.each([
  ['ENOSPC', 'ENOSPC: the disk is full'],
  ['EXDEV', 'EXDEV'],
])('the cause %s is shown as "%s"', (cause, shown) => {
  expect(refusalText({ code: 'writeFailed', values: { cause } })).toBe(`That could not be saved (${shown}).`);
});

test('a name that looks like markup or a catalogue key stays as it was typed', () => {
  const name = '<b>$t(ui:menu.title) {{round}}</b>';
  expect(ui('draft.othersTurn', { name, round: 1 })).toContain(name);
});
