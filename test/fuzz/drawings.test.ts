import fc from 'fast-check';
import { expect } from 'vitest';
import { drawingFailureLines, faultLine } from '../../renderer/text/editor.ts';
import { faultsOfDrawing } from '../../sim/drawing/drawing.ts';
import { drawingOfMap } from '../../sim/drawing/starts.ts';
import { drawnTrialOf } from '../../sim/drawing/trial.ts';
import { expeditionMode } from '../../sim/match/expedition.ts';
import { fromDrawingCode, toDrawingCode } from '../../sim/stored/drawingCodes.ts';
import { BEATEN } from '../sim/drawing/drawings.ts';
import { ruleset } from '../support/ruleset.ts';
import { anyEdits, anyWound, damage, spoil } from './damage.ts';
import { fuzz } from './fuzz.ts';

const SENTENCE = /^[^{}]+ [^{}]+\.$/;

const anyDrawing = fc.constantFrom(BEATEN, drawingOfMap(ruleset, ruleset.maps.get('millrace')));

/** What is taken in can be checked, played, saved and passed on. */
function endingOf(read) {
  if ('why' in read) {
    const lines = drawingFailureLines(read);
    expect(lines.length).toBeGreaterThan(0);
    for (const line of lines) expect(line).toMatch(SENTENCE);
    return read.why;
  }
  for (const fault of faultsOfDrawing(ruleset, read)) expect(faultLine(fault)).toMatch(SENTENCE);
  const options = { mode: 'expedition', drawn: drawnTrialOf(ruleset, read) };
  const match = expeditionMode.start(ruleset, { options, seats: [{ name: 'Ada', kind: 'human' }] });
  expect(match.apply({ type: 'command', seat: 0, command: { type: 'ready', ready: true } })).toBeNull();
  for (let tick = 0; tick < 40; tick++) match.advance();
  expeditionMode.restore(ruleset, JSON.parse(JSON.stringify(match.state)));
  expect(fromDrawingCode(ruleset, toDrawingCode(read))).toMatchObject({
    ...read,
    solution: expect.toBeOneOf([read.solution, null]),
  });
  return 'read';
}

fuzz(
  'a sound code that holds a damaged drawing is read whole, or refused in words',
  { cases: 100, meets: ['read', 'unreadable', 'unplayable'] },
  fc.tuple(anyDrawing, anyEdits),
  ([drawing, edits]) => endingOf(fromDrawingCode(ruleset, toDrawingCode(spoil(drawing, edits) ?? {}))),
);

fuzz(
  'a damaged code never gives another drawing',
  { cases: 30, meets: ['brokenCode', 'noCode'] },
  fc.tuple(anyDrawing, anyWound),
  ([drawing, wound]) => {
    const read = fromDrawingCode(ruleset, String(damage(toDrawingCode(drawing), wound)));
    if (!('why' in read)) expect(read).toEqual(drawing);
    return endingOf(read);
  },
);
