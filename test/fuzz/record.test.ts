import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusals } from '../../content/text/en/net.json';
import { wordedGoal } from '../../renderer/record/words.ts';
import { lookOfMachine } from '../../renderer/screens/record/looks.ts';
import { readRecordFile } from '../../renderer/screens/record/recordFile.ts';
import { gainsOf } from '../../sim/record/gains.ts';
import { nextGoal } from '../../sim/record/goals.ts';
import { lifetimeOf } from '../../sim/record/lifetime.ts';
import { mergeRecords } from '../../sim/record/merge.ts';
import { recordFromFile, recordToFile } from '../../sim/record/sharing.ts';
import { standingOf } from '../../sim/record/standing.ts';
import { LIMITS } from '../../sim/validation/limits.ts';
import { anyRecord, entry, recordOf } from '../sim/record/runs.ts';
import { ruleset } from '../support/ruleset.ts';
import { anyHarm, damage } from './damage.ts';
import { fuzz, worded } from './fuzz.ts';

const read = (...parts) => readRecordFile(new Blob(parts));
const OWN = recordOf(entry(77, { won: true, players: ['Zoë'] }));

fuzz(
  'a damaged record is refused in words, or can be merged, shown and exported again',
  { cases: 120, meets: ['read', 'documentDamaged', 'documentGarbled'] },
  fc.tuple(anyRecord, anyHarm),
  async ([record, harm]) => {
    const reading = await read(damage(recordToFile(record), harm));
    if (!reading.ok) return worded(refusals, reading.refusal);
    const merged = mergeRecords(OWN, reading.data);
    expect(merged.runs).toContainEqual(OWN.runs[0]);
    expect(recordFromFile(recordToFile(merged)).data).toEqual(merged);
    const standing = standingOf(ruleset, merged);
    expect(Object.values(lifetimeOf(standing.runs)).every(Number.isSafeInteger)).toBe(true);
    for (const run of merged.runs) {
      expect(new Date(run.daily ?? run.startedAt).getTime()).not.toBeNaN();
      expect(wordedGoal(nextGoal(ruleset, standing, '2026-03-01', run), standing).title).not.toMatch(
        /[{}]|^goal/,
      );
      gainsOf(ruleset, merged, run);
      run.machines.forEach(lookOfMachine);
    }
    return 'read';
  },
);

test('a record reads the same as Notepad saves it, and out of a chat', async () => {
  const pretty = JSON.stringify(JSON.parse(recordToFile(OWN)), null, 2).replaceAll('\n', '\r\n');
  expect(await read(`\uFEFF${pretty}\r\n`)).toEqual({ ok: true, data: OWN });
  expect(await read('Mine:\n```json\n', pretty, '\n```')).toEqual({ ok: true, data: OWN });
});

test.each([
  ['documentGarbled', ''],
  ['documentNotUtf8', Buffer.from(recordToFile(OWN), 'latin1')],
  ['documentForeign', '{"format":"last-plateau/shared","version":1,"data":{}}'],
  ['documentNewer', recordToFile(OWN).replace('"version":1', '"version":2')],
  ['documentDamaged', recordToFile(recordOf(entry(1, { daily: '2026-02-30' })))],
  ['documentTooDeep', '['.repeat(LIMITS.nesting + 1)],
  ['documentTooLarge', new Uint8Array(LIMITS.documentBytes + 1)],
  ['overLimit', recordToFile(recordOf(entry(1, { twists: Array(99).fill('fog') })))],
])('a file is refused as %s', async (code, contents) => {
  expect(worded(refusals, (await read(contents)).refusal)).toBe(code);
});

test('a machine that this game cannot build has no picture', () => {
  const machine = { unit: ruleset.units.all[0].id, rank: 1, items: [], refits: [], dealt: 0 };
  expect(lookOfMachine(machine).id).toBe(machine.unit);
  expect(lookOfMachine({ ...machine, unit: 'gone' })).toBeNull();
  expect(lookOfMachine({ ...machine, items: [{ part: 'gone', level: 1 }] })).toBeNull();
});
