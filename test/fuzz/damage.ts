/** Ways to spoil what is valid. Noise alone would never get past a reader's first check. */
import fc from 'fast-check';
import { ruleset } from '../support/ruleset.ts';

const INHERITED = ['__proto__', 'constructor', 'prototype', 'toString', 'length'];
const ODD_VALUES = [
  null,
  true,
  false,
  0,
  -1,
  0.5,
  64,
  2 ** 31,
  2 ** 53 - 1,
  1e300,
  '',
  ' ',
  '1',
  'no-such',
  [],
  {},
];
const ODD_TEXTS = ['a/b/c', '{{limit}}', '$t(x)', '<b>', '\u0000', '\ud800', '../x', ...INHERITED];
const TABLES = [ruleset.parts, ruleset.units, ruleset.bonds, ruleset.doctrines, ruleset.armies, ruleset.arts];

const pick = (list, roll) => list[roll % list.length];
const isBranch = (value) => typeof value === 'object' && value !== null;

/** Each takes the value at one place, and gives what stands there afterwards. */
const EDITS = {
  drop: () => undefined,
  retype: (_, roll) => structuredClone(pick(ODD_VALUES, roll)),
  reword: (_, roll) => pick(ODD_TEXTS, roll),
  swap: (_, roll, others) => structuredClone(pick(others, roll)),
  inherit: (value, roll) => ({ ...(isBranch(value) && value), [pick(INHERITED, roll)]: { polluted: true } }),
  inflate(value, roll) {
    const times = pick([2, 3, 40, 300], roll);
    if (typeof value === 'number') return value * times;
    if (typeof value === 'string') return value.repeat(times);
    const list = Array.isArray(value) ? value : [value];
    return Array.from({ length: list.length + times }, (_, index) => structuredClone(pick(list, index) ?? 0));
  },
  /** To something of the same kind, which a schema lets through. */
  nudge(value, roll) {
    if (typeof value === 'number') return pick([value + 1, value - 1, roll % 4, roll % 12], roll >> 4);
    if (typeof value === 'boolean') return !value;
    if (Array.isArray(value)) return roll % 2 ? value.toReversed() : value.slice(1);
    const table = typeof value === 'string' && TABLES.find((each) => each.find(value));
    return table ? pick(table.all, roll).id : value;
  },
};

/** The places in a value, by field: the thousandth entry of a list is no likelier a target than any other field. */
function fieldsOf(holder, key, name = '', fields = new Map()) {
  fields
    .set(name, fields.get(name) ?? [])
    .get(name)
    .push({ holder, key });
  const value = holder[key];
  for (const inner of isBranch(value) ? Object.keys(value) : [])
    fieldsOf(value, inner, `${name}.${Array.isArray(value) ? '' : inner}`, fields);
  return fields;
}

function edited(value, [how, field, place, roll]) {
  const root = { value: structuredClone(value) };
  const fields = [...fieldsOf(root, 'value').values()];
  const { holder, key } = pick(pick(fields, field), place);
  const others = fields.map(([first]) => first.holder[first.key]);
  const after = EDITS[how](holder[key], roll, others);
  if (after !== undefined) Object.defineProperty(holder, key, { value: after });
  else if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else delete holder[key];
  return root.value ?? null;
}

const roll = fc.noBias(fc.nat());
const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS), 'nudge', 'nudge', 'nudge'), roll, roll, roll);

/** Edits to JSON, for `spoil`. */
export const anyEdits = fc.oneof(fc.tuple(edit), fc.array(edit, { minLength: 1, maxLength: 3 }));

export function spoil(value, edits) {
  return edits.reduce(edited, value);
}

const joined = (...pieces) => Buffer.concat(pieces.map((piece) => Buffer.from(piece)));

const WOUNDS = {
  cut: (bytes, at) => bytes.subarray(0, at),
  flip: (bytes, at, noise) =>
    bytes.map((byte, index) => (index === at ? byte ^ (1 << (noise[0] % 7)) : byte)),
  gap: (bytes, at, noise) => joined(bytes.subarray(0, at), bytes.subarray(at + noise.length)),
  repeat: (bytes, at, noise) => joined(bytes.subarray(0, at + noise[0]), bytes.subarray(at)),
  insert: (bytes, at, noise) => joined(bytes.subarray(0, at), noise, bytes.subarray(at)),
  noise: (_bytes, _at, noise) => joined(noise),
};

export const anyWound = fc.record({
  wound: fc.constantFrom(...Object.keys(WOUNDS)),
  at: roll,
  noise: fc.uint8Array({ minLength: 1, maxLength: 40 }),
});

/** Either kind of harm to a file of JSON, for `damage`. */
export const anyHarm = fc.oneof({ arbitrary: anyEdits, weight: 3 }, anyWound);

/** Gives the file's bytes. */
export function damage(text, harm) {
  if (Array.isArray(harm)) return Buffer.from(JSON.stringify(spoil(JSON.parse(text), harm)));
  const bytes = Buffer.from(text);
  return Buffer.from(WOUNDS[harm.wound](bytes, harm.at % bytes.length, harm.noise));
}
