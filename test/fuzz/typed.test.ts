/** What people write by hand: maps and queries for `probe`, and addresses. */
import fc from 'fast-check';
import { expect } from 'vitest';
import { answersTo, parsePlateau } from '../../electron/cli/probeAnswers.ts';
import { readAddress } from '../../renderer/net/address.ts';
import { ruleset } from '../support/ruleset.ts';
import { anyHarm, anyWound, damage } from './damage.ts';
import { fuzz } from './fuzz.ts';

const anyMap = fc.constantFrom(...ruleset.maps.all.map(({ rows }) => JSON.stringify({ rows })));

function probed(map, queries) {
  try {
    return answersTo(queries, parsePlateau(ruleset, map, 'map.json'));
  } catch ({ message }) {
    expect(message).toMatch(/^(map\.json: \S.*|standard input: line \d+): \w/);
    return null;
  }
}

fuzz(
  'a damaged map is answered, or refused with its field',
  { cases: 150, meets: ['answered', 'refused'] },
  fc.tuple(anyMap, anyHarm),
  ([map, harm]) => (probed(String(damage(map, harm)), '0 0 0 0') ? 'answered' : 'refused'),
);

fuzz(
  'damaged queries are each answered, or refused with the line',
  { cases: 150, meets: ['answered', 'refused'] },
  fc.tuple(anyMap, anyWound),
  ([map, wound]) => {
    const queries = String(damage('0 0 3 3\n5 1 2 4\n\n10 6 1 1\n', wound));
    const answers = probed(map, queries);
    if (answers) expect(answers).toHaveLength(queries.split(/[\r\n]/).filter((line) => line.trim()).length);
    return answers ? 'answered' : 'refused';
  },
);

fuzz(
  'a mistyped address is an origin or a code, or is none',
  { cases: 200, meets: ['address', 'none'] },
  fc.tuple(
    fc.constantFrom('attic:47801 BCDF', '[fd00::5]:47801', 'http://attic/#room=BCDF', 'BCDF'),
    anyWound,
  ),
  ([typed, wound]) => {
    const address = readAddress(String(damage(typed, wound)));
    if (address) expect(address.origin ?? address.code).toMatch(/^(https?:\/\/[^/\s]+|[A-Z]{4})$/);
    return address ? 'address' : 'none';
  },
);
