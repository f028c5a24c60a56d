import { expect, test } from 'vitest';
import text from '../../../content/text/en/net.json';
import { netRefusalSchema, NOTICE_CODES } from '../../../sim/validation/netRefusal.ts';
import { REFUSAL_CODES } from '../../../sim/validation/refusal.ts';
import { EMOTES } from '../../../sim/protocol/room.ts';

const NET_REFUSAL_CODES = netRefusalSchema.shape.code.options;

test('each refusal, notice and emote has its sentence, and no sentence is left over', () => {
  expect(new Set(Object.keys(text.refusals))).toEqual(new Set(NET_REFUSAL_CODES));
  expect(new Set(Object.keys(text.notices))).toEqual(new Set(NOTICE_CODES));
  expect(new Set(Object.keys(text.emotes))).toEqual(new Set(EMOTES));
});

test("no refusal of a host shares its code with one of a match's", () => {
  expect(NET_REFUSAL_CODES.filter((code) => REFUSAL_CODES.includes(code))).toEqual([]);
});
