import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playExpedition } from '../../../sim/bots/play.ts';
import { MODES } from '../../../sim/match/modes.ts';
import { envelopeOf, formatDocument } from '../../../sim/stored/documents.ts';
import { FrameDecoder } from '../../../sim/protocol/frameCodec.ts';
import { REPLAY } from '../../../sim/replay/format.ts';
import { verifyReplay } from '../../../sim/replay/playback.ts';
import { ReplaySeeker } from '../../../sim/replay/replaySeeker.ts';
import { helpTotalsOf } from '../../../sim/expedition/queries/help.ts';
import { readReplay } from '../../../sim/replay/reading.ts';
import { record, replayOf, startRecording } from '../../../sim/replay/recording.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { ruleset } from '../../support/ruleset.ts';
import { forged, opened, recorded, RUN } from './recordings.ts';

const DUO = { players: 2, untilRound: 5 };
const duo = recorded(DUO);
const isOrder = ([, , action]) => action.type === 'orderArt';

describe('a recorded run', () => {
  test('replays to the same results twice in one process, orders included', () => {
    const { replay } = readReplay(duo.text);
    expect(replay.hash).toBe(duo.hash);
    expect(replay.tape.lines.filter(isOrder).length).toBeGreaterThan(0);
    const [first, second] = [verifyReplay(ruleset, replay), verifyReplay(ruleset, replay)];
    expect([first.ok, second.ok]).toEqual([true, true]);
    expect(second.battleList.battles).toEqual(first.battleList.battles);
  });

  test('lists each battle that was fought', () => {
    const battles = (records) => records.map(({ round, kind }) => [round, kind]);
    expect(battles(opened(duo.text).battleList.battles)).toEqual(battles(duo.match.history));
  });

  test('keeps the route that it took, and how each seat did against the warden', () => {
    const { history, sites } = duo.match;
    expect(readReplay(duo.text).replay.summary.acts).toEqual(
      ruleset.expedition.lengths.short.acts.map((last, act) => ({ last, map: sites[act].map })),
    );
    expect(readReplay(duo.text).replay.summary.seats.map(({ help = [] }) => help)).toEqual(
      [0, 1].map((seat) => helpTotalsOf(history.map(({ seats }) => seats[seat]))),
    );
    const warden = history.findIndex(({ seats }) => seats[0].challenges?.warden !== undefined);
    expect(opened(duo.text).battleList.battles[warden].settled).toEqual(
      history[warden].seats.map(({ challenges, salvage, help }) => ({ challenges, salvage, help })),
    );
  });

  test('takes under 100 kB, and under 250 kB with its ruleset, for four seats over a whole run', () => {
    const { text, exported, replay } = recorded({ players: 4, length: 'full', difficulty: 'easy' });
    expect(replay.summary.round).toBe(replay.summary.rounds);
    expect(Buffer.byteLength(text)).toBeLessThan(100_000);
    expect(Buffer.byteLength(exported)).toBeLessThan(250_000);
  });

  test('reads the same once an editor has indented it and sorted its keys', () => {
    const sorted = (_, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => a.localeCompare(b)))
        : value;
    expect(opened(JSON.stringify(JSON.parse(duo.text), sorted, 2).replaceAll('\n', '\r\n')).ok).toBe(true);
  });

  test('plays whatever wire protocol its game spoke', () => {
    expect(opened(forged(duo.replay, ({ rules }) => (rules.protocol += 1))).ok).toBe(true);
  });

  test('in the first format still opens on its results', () => {
    const { replay } = readReplay(readFileSync(new URL('fixtures/version-1.json', import.meta.url), 'utf8'));
    expect(replay.summary).toMatchObject({ mode: 'expedition', seed: '5', outcome: 'lost', round: 4 });
    expect(replay.summary.seats[0].rounds.at(-1).life).toBe(0);
  });
});

describe.each(['NFC', 'NFD'])('a replay whose text was normalised to %s', (form) => {
  const normalised = (text) => opened(text.normalize(form));
  const named = (...names) => {
    const setup = { ...duo.replay.tape.setup, seats: names.map((name) => ({ name, kind: 'human' })) };
    const match = MODES.expedition.start(ruleset, setup);
    const recording = startRecording(ruleset, setup, 0);
    const input = { type: 'handOver', seat: 0, kind: 'bot', name: names[0] };
    match.apply(input);
    record(recording.tape, match, input);
    return replayOf(recording, match);
  };

  test.each([
    ['composed', ['Zo\u00eb', '\ud55c']],
    ['decomposed', ['Zoe\u0308', 'Ada']],
    ['mixed', ['Zo\u00eb', 'Rene\u0301', 'Bj\u00f6rn']],
  ])('is read as it was recorded, with %s names written out as they are', (_, names) => {
    const replay = named(...names);
    const text = JSON.stringify(envelopeOf(REPLAY, replay));
    expect(readReplay(text.normalize(form)).replay).toEqual(replay);
    expect(normalised(text).ok).toBe(true);
    expect(normalised(text.replaceAll('Zo', 'Jo')).fault.code).toBe('edited');
  });

  test('plays with machines that were given names of the greatest length, in either form', () => {
    const options = { ...duo.replay.tape.setup.options, doctrine: ruleset.expedition.defaultDoctrine };
    const setup = { options, seats: [{ name: 'Ada', kind: 'human' }] };
    const match = MODES.expedition.start(ruleset, setup);
    const recording = startRecording(ruleset, setup, 0);
    for (const command of [
      { type: 'buy', slot: 0 },
      { type: 'rename', unit: 1, name: '\ud55c'.repeat(LIMITS.nameLength) },
      { type: 'rename', unit: 1, name: 'Zoe\u0308' },
    ]) {
      const input = { type: 'command', seat: 0, command };
      expect(match.apply(input)).toBeNull();
      record(recording.tape, match, input);
    }
    const text = JSON.stringify(envelopeOf(REPLAY, replayOf(recording, match)));
    expect(normalised(text).ok).toBe(true);
    expect(normalised(text.replaceAll('Zo', 'Jo')).fault.code).toBe('edited');
  });

  test('plays with a name that no normal form can give back', () => {
    expect(normalised(formatDocument(REPLAY, named('\uf91d\u212b'))).ok).toBe(true);
  });
});

describe('the seeker', () => {
  const { battleList } = opened(duo.text);
  const battleIndex = battleList.battles.length - 1;
  const tick = battleList.battles[battleIndex].outcome.ticks - 30;

  /** The frame at the last of the targets. */
  function after(...targets) {
    const seeker = new ReplaySeeker(battleList);
    let decoder;
    return targets
      .map((target) => {
        seeker.seek({ battleIndex, watching: 0, isJump: false, ...target });
        const { wire } = seeker.frame(null);
        if (wire.key) decoder = new FrameDecoder();
        return { ...decoder.decode(wire), events: [] };
      })
      .at(-1);
  }

  test('gives the same frame whether it plays to a tick, jumps to it or goes back to it', () => {
    const played = after(...Array.from({ length: tick + 1 }, (_, each) => ({ tick: each })));
    expect(played.tick).toBe(tick);
    expect(after({ tick, isJump: true })).toEqual(played);
    expect(after({ tick: tick + 20 }, { tick })).toEqual(played);
    expect(after({ battleIndex: 0, tick: 50 }, { tick })).toEqual(played);
  });

  test('shows the field of the seat that is watched', () => {
    const seatsOn = (watching) =>
      after({ battleIndex: 0, tick: 9 }, { battleIndex: 0, tick: 12, watching }).forces.map(
        ({ seat }) => seat,
      );
    expect([seatsOn(0), seatsOn(1)]).toEqual([[0], [1]]);
  });

  test('stops at the end of the battle', () => {
    expect(after({ tick: tick + 500 }).tick).toBe(tick + 30);
  });
});

describe('a bad replay', () => {
  const { replay, text } = duo;

  test.each([
    ['is empty', '', { code: 'foreign' }],
    ['is another document', '{"format":"last-plateau/armies","version":1,"data":[]}', { code: 'foreign' }],
    ['is cut short', text.slice(0, text.length / 2), { code: 'broken' }],
    [
      'is from a newer game',
      text.replace('"version":2', '"version":9'),
      { code: 'newer', values: { version: 9 } },
    ],
    ['lacks a field', text.replace('"seal"', '"seel"'), { code: 'damaged', values: { field: 'seal' } }],
    ['has an edited result', text.replace('"unfinished"', '"won"'), { code: 'edited' }],
    ['has an edited command', text.replace('"type":"buy"', '"type":"sell"'), { code: 'edited' }],
    [
      'is nested without end',
      text.replace('"lines":', `"x":${'['.repeat(1e5)}${']'.repeat(1e5)},"lines":`),
      { code: 'tooDeep', values: { limit: 100 } },
    ],
    ['names another ruleset', text.replace(ruleset.id, 'a'.repeat(64)), { code: 'edited' }],
    [
      'has an unknown command',
      forged(replay, ({ tape }) => (tape.lines[0][2].type = 'cheat')),
      { code: 'damaged' },
    ],
    [
      'has a deployment that is cut short',
      forged(replay, ({ tape }) => tape.lines.find(([, , action]) => Array.isArray(action))[2].splice(2)),
      { code: 'damaged' },
    ],
    [
      'names an unknown doctrine',
      forged(replay, ({ tape }) => (tape.setup.options.doctrine = 'none')),
      { code: 'diverged' },
    ],
    [
      'claims huge ticks',
      forged(replay, ({ tape }) => (tape.ticks = 1e15)),
      { code: 'tooLong', values: { limit: 12 } },
    ],
    [
      'claims endless commands',
      forged(replay, ({ tape }) => (tape.lines = Array(50_001).fill([0, 0, { type: 'undo' }]))),
      { code: 'tooManyCommands', values: { limit: 50_000 } },
    ],
    [
      'has an input at a huge tick',
      forged(replay, ({ tape }) => (tape.lines[0][0] = 1e15)),
      { code: 'diverged', values: { round: 1 } },
    ],
    [
      'claims ticks in which nothing ran',
      forged(replay, ({ tape }) => (tape.ticks = 1e6)),
      { code: 'diverged' },
    ],
    ['ends with other results', forged(replay, (copy) => (copy.lastCheck = '0')), { code: 'diverged' }],
    [
      'claims a phase that never came',
      forged(replay, ({ tape }) => tape.checks.push({ chapter: '5 battle 9', hash: null })),
      { code: 'diverged' },
    ],
    ['claims a win', forged(replay, ({ summary }) => (summary.outcome = 'won')), { code: 'diverged' }],
  ])('that %s is refused with the cause', (_, file, fault) => {
    expect(opened(file)).toMatchObject({ ok: false, fault });
  });

  test('whose battle comes out differently is refused at that round', () => {
    let round;
    playExpedition(ruleset, {
      ...RUN,
      ...DUO,
      onCommand: (match, _, { type }) => type === 'orderArt' && (round = match.round),
    });
    const file = forged(replay, ({ tape }) => tape.lines.splice(tape.lines.findLastIndex(isOrder), 1));
    expect(opened(file).fault).toEqual({ code: 'diverged', values: { round } });
  });

  test('whose tape cannot be read keeps its results', () => {
    expect(readReplay(forged(replay, (copy) => (copy.tape = 'of another shape'))).replay.summary).toEqual(
      replay.summary,
    );
  });
});
