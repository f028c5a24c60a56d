import { describe, expect, it } from 'vitest';
import { optionsSchema } from '../../../sim/api/options.ts';
import { fromChallengeCode, toChallengeCode } from '../../../sim/stored/challengeCodes.ts';
import { atStep } from '../../../sim/challenge/steps.ts';
import { below, createStream } from '../../../sim/random.ts';
import { readCode, writeCode } from '../../../sim/stored/codeText.ts';
import { ruleset } from '../../support/ruleset.ts';

const SETUP = { seed: '482913', ...atStep(8), length: 'short', twists: ['fog', 'sappers'] };
const codeOf = (setup, rules = ruleset) =>
  toChallengeCode(rules, { ...SETUP, seats: [1, 2], ...setup }, 4321);
const read = (text) => fromChallengeCode(ruleset, text);
const code = codeOf();
const challenge = { choices: { ...SETUP, scoreToBeat: 4321 }, seats: 2, isFromOtherRules: false };

describe('a challenge code', () => {
  it('is short, and holds the setup and the score to beat', () => {
    expect(code).toMatch(/^CLIMB[0-9A-Z]{1,45}$/);
    expect(read(code)).toEqual(challenge);
  });

  it('holds any twist and any seed', () => {
    for (const { id } of ruleset.twists.all)
      expect(read(codeOf({ twists: [id] })).choices.twists).toEqual([id]);
    for (const seed of ['0', '高原 <b>', '🙂'.repeat(32)])
      expect(read(codeOf({ seed })).choices.seed).toBe(seed);
  });

  it('that was written by an earlier game still reads', () => {
    expect(read('CLIMBFACF08B4044020G023GMEK8267CJRD1M70S3JC9K').choices).toEqual(challenge.choices);
  });

  it.each([
    ['in a sentence', `Can you climb higher? "${code}" beat that, 4321!`],
    ['in lower case, wrapped and quoted', code.toLowerCase().replaceAll(/.{1,12}/g, '> $&\r\n')],
    [
      'in full-width letters',
      code.replaceAll(/./g, (letter) => String.fromCodePoint(letter.codePointAt(0) + 0xfe_e0)),
    ],
    ['twice, in a code fence', `\`\`\`\n${code}\n\`\`\`\n${code}`],
  ])('is found %s', (_how, text) => expect(read(text)).toEqual(challenge));

  it.each([
    ['noCode', ''],
    ['noCode', 'I climbed to step 9'],
    ['brokenCode', code.slice(0, -1)],
    ['manyCodes', `${code} ${codeOf({ seed: '1' })}`],
    ['codeTooLong', code.repeat(1000)],
    ['workshopCode', writeCode('PLATEAU', Uint8Array.of(1))],
    ['newerCode', writeCode('CLIMB', Uint8Array.of(2))],
    ['unknownTwist', codeOf({ twists: ['rain'] })],
  ])('is refused as %s', (why, text) => expect(read(text).why).toBe(why));

  it('says when it was made under other rules', () => {
    expect(read(codeOf({}, { hashes: { rules: 'other' } }))).toEqual({
      ...challenge,
      isFromOtherRules: true,
    });
  });

  it('with one letter changed or lost is never read as another run', () => {
    for (let place = 0; place < code.length; place++)
      for (const letter of ['', ...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('')]) {
        const text = code.slice(0, place) + letter + code.slice(place + 1);
        if (text !== code) expect(read(text)).toHaveProperty('why');
      }
  });

  it('with sound check digits over spoiled bytes is refused, or gives options that a host takes', () => {
    const stream = createStream('codes', 'fuzz');
    const readings = Array.from({ length: 1500 }, () => {
      const bytes = readCode('CLIMB', code).slice(0, 1 + below(stream, 40));
      bytes[below(stream, bytes.length)] = below(stream, 256);
      return read(writeCode('CLIMB', bytes));
    });
    const taken = readings.filter(({ choices }) => choices);
    expect(taken.length).toBeGreaterThan(100);
    expect(taken.length).toBeLessThan(readings.length - 100);
    for (const { choices } of taken)
      expect(
        optionsSchema.safeParse({ mode: 'expedition', timers: false, ...choices }).error,
      ).toBeUndefined();
  });
});
