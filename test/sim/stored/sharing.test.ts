import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromPasted, fromSaved, toCode, toFile } from '../../../sim/stored/sharing.ts';
import { ruleset } from '../../support/ruleset.ts';
import { anyDesign, armyOf, design } from '../workshop/designs.ts';

const lancer = {
  kind: 'design',
  design: { ...design('heron', 'dry-cell', 'sentry', 'laser'), name: 'Lanze <b>长矛</b>' },
};
const read = (shared) => ({ ok: true, shared });
const withParts = (...parts) => ({
  kind: 'design',
  design: design('kestrel', 'dry-cell', 'sentry', ...parts),
});

test('every design and army survives a file and a code unchanged', () => {
  const anyShared = fc.oneof(
    anyDesign.map((unit) => ({ kind: 'design', design: unit })),
    fc.array(anyDesign, { maxLength: 7 }).map((units) => ({ kind: 'army', army: armyOf(...units) })),
  );
  const property = fc.property(anyShared, (shared) => {
    expect(fromSaved(ruleset, toFile(shared))).toEqual(read(shared));
    expect(fromPasted(ruleset, toCode(shared))).toEqual(read(shared));
  });
  fc.assert(property, { seed: 9, numRuns: 100 });
});

describe('as people pass them on', () => {
  test('a file with a byte-order mark, CRLF and tabs reads the same', () => {
    const saved = `\uFEFF${JSON.stringify(JSON.parse(toFile(lancer)), null, '\t').replaceAll('\n', '\r\n')}\r\n`;
    expect(fromSaved(ruleset, new TextDecoder().decode(Buffer.from(saved)))).toEqual(read(lancer));
  });

  test('a code reads the same with spaces, line breaks, quotes, other letter case and words before it', () => {
    const wrapped = toCode(lancer).replaceAll(/.{17}/g, '$& \r\n> \u200b');
    expect(fromPasted(ruleset, `Last Plateau code, try it: "${wrapped.toLowerCase()}" `)).toEqual(
      read(lancer),
    );
  });

  test.each([' thanks!', 'abc123', '\n\nSent from Last Plateau 2', '。试试看', '\n-- \n42 Baker St'])(
    'a code reads the same with %j after it',
    (words) => expect(fromPasted(ruleset, toCode(lancer) + words)).toEqual(read(lancer)),
  );

  test('a code that is quoted twice is one code, and two that differ are refused', () => {
    const code = toCode(lancer);
    expect(fromPasted(ruleset, `${code}\n> ${code}`)).toEqual(read(lancer));
    expect(fromPasted(ruleset, `${code} or ${toCode(withParts())}`).why).toBe('manyCodes');
  });

  test('a code and JSON each read the same from a file and from the code box, among other words', () => {
    const texts = [toCode(lancer), toFile(lancer)].flatMap((text) => [
      text,
      `For Last Plateau:\r\n\`\`\`\r\n${text}\r\n\`\`\`\r\nHave fun`,
    ]);
    for (const text of texts)
      expect([fromPasted(ruleset, text), fromSaved(ruleset, text)]).toEqual([read(lancer), read(lancer)]);
  });

  test('JSON is not taken for a code because a name looks like one', () => {
    const named = { ...lancer, design: { ...lancer.design, name: 'PLATEAU12345678' } };
    expect([fromPasted(ruleset, toFile(named)), fromSaved(ruleset, toFile(named))]).toEqual([
      read(named),
      read(named),
    ]);
  });
});

describe('an import that fails names the cause', () => {
  test('an unknown part, a closed one, or too much weight', () => {
    const closed = ruleset.parts.all.find(({ open, kind }) => !open && kind === 'skill').id;
    const faults = (...parts) => fromSaved(ruleset, toFile(withParts(...parts))).faults;
    expect(faults('death-ray')).toEqual([{ fault: 'unknownPart', part: 'death-ray' }]);
    expect(faults(closed)).toEqual([{ fault: 'closedPart', part: closed }]);
    expect(faults('howitzer', 'titan-core')).toMatchObject([{ fault: 'overweight' }]);
  });

  test('a newer format', () => {
    const { refusal } = fromSaved(ruleset, toFile(lancer).replace('"version":1', '"version":2'));
    expect(refusal).toEqual({ code: 'documentNewer', values: { version: 2, supported: 1 } });
  });

  test('an army or a name past its limit', () => {
    const { units } = armyOf(lancer.design);
    const refusalOf = (army) => fromSaved(ruleset, toFile({ kind: 'army', army })).refusal;
    expect(refusalOf({ name: '', units: Array(65).fill(units[0]) })).toEqual({
      code: 'overLimit',
      values: { field: 'army.units', limit: 64 },
    });
    expect(refusalOf({ name: 'x'.repeat(33), units })).toEqual({
      code: 'nameTooLong',
      values: { limit: 32 },
    });
  });

  test('a file or a code cut short anywhere', () => {
    const cuts = (text) => Array.from({ length: text.length - 8 }, (_, end) => text.slice(0, end + 8));
    expect(new Set(cuts(toFile(lancer)).map((text) => fromSaved(ruleset, text).refusal.code))).toEqual(
      new Set(['documentGarbled']),
    );
    expect(new Set(cuts(toCode(lancer)).map((text) => fromPasted(ruleset, text).why))).toEqual(
      new Set(['brokenCode']),
    );
  });

  test('text with no code, and text past the limit', () => {
    expect([fromPasted(ruleset, 'hello').why, fromPasted(ruleset, 'A'.repeat(10_001))]).toEqual([
      'noCode',
      { ok: false, why: 'codeTooLong', limit: 10_000 },
    ]);
  });
});

test('a code of the first format still opens', () => {
  expect(
    fromPasted(
      ruleset,
      'PLATEAU06EBBAAAPQ8523M040607M0KE4M9SMRR0WTGRF5Z8HZJ93QRRNVS79NFRDWJE97Z2C4G5ND2HQJMQB8D3AEFGJ3CNENR34RX4QV99M8917GR0VNSAEXR12HTW7C0WZ75D7KXJKCFTQNAYXXEXPSFQZGB',
    ),
  ).toMatchObject({
    ok: true,
    shared: { kind: 'design', design: { blueprint: { chassis: { part: 'colossus', level: 2 } } } },
  });
});
