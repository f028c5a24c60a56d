import { describe, expect, it } from 'vitest';
import { sounds } from '../../../assets/sounds/index.ts';
import { DANGERS } from '../../../content/schema/sounds.ts';
import { BIOMES } from '../../../content/schema/terms.ts';
import { MusicPlayer } from '../../../renderer/audio/MusicPlayer.ts';
import { barSeconds, composeBar, linesAt } from '../../../renderer/audio/compose.ts';

const WHITE_KEYS = [0, 2, 4, 5, 7, 9, 11];
const TRIADS = { C: [0, 4, 7], D: [2, 5, 9], E: [4, 7, 11], F: [5, 9, 0], G: [7, 11, 2], A: [9, 0, 4] };
const keyOf = ({ semitones }) => (semitones + 120) % 12;
const bars = (score, seed) => Array.from({ length: 48 }, (_, bar) => composeBar(score, seed, bar));

const atDanger = (name, danger) => ({
  ...sounds.music[name],
  lines: linesAt(sounds.music[name], DANGERS[danger]),
});
const MIXES = Object.keys(sounds.music).flatMap((name) =>
  (BIOMES.includes(name) || name === 'boss' ? Object.keys(DANGERS) : ['calm']).map((danger) => [
    name,
    danger,
  ]),
);

describe.each(MIXES)('the %s music when %s', (name, danger) => {
  const score = atDanger(name, danger);

  it('has notes in every bar, all on the white keys and inside the bar', () => {
    for (const notes of bars(score, 'a')) {
      expect(notes.length).toBeGreaterThan(0);
      expect(
        notes.filter((note) => !WHITE_KEYS.includes(keyOf(note)) || note.delay >= barSeconds(score)),
      ).toEqual([]);
    }
  });

  it("starts each bar of a tune on a note of the bar's chord", () => {
    const tunes = { ...score, lines: score.lines.filter(({ plays }) => plays === 'tune') };
    const openings = bars(tunes, 'a').flatMap((notes, bar) =>
      notes
        .filter(({ delay }) => delay === 0)
        .map((note) => [score.chords[bar % score.chords.length], keyOf(note)]),
    );
    expect(openings.length).toBeGreaterThan(10);
    for (const [chord, key] of openings) expect(TRIADS[chord]).toContain(key);
  });

  it('has other tunes each time that it starts', () => {
    expect(bars(score, 'a')).not.toEqual(bars(score, 'b'));
  });
});

it.each(BIOMES)('the %s has a score of its own, with more notes at each danger', (biome) => {
  const counts = Object.keys(DANGERS).map((danger) => bars(atDanger(biome, danger), 'a').flat().length);
  counts.slice(1).forEach((count, below) => expect(count).toBeGreaterThan(counts[below] * 1.1));
  const band = (name) => linesAt(sounds.music[name], DANGERS.fighting).map(({ instrument }) => instrument);
  const elsewhere = BIOMES.filter((other) => other !== biome).flatMap(band);
  expect(band(biome).filter((instrument) => !elsewhere.includes(instrument))).not.toEqual([]);
});

describe('the player', () => {
  /** `cueAt` gives the score and the name of the danger at each time. */
  async function listen(seconds, cueAt) {
    const [notes, ends] = [[], []];
    let time = 0;
    const music = new MusicPlayer({
      playNote: ({ sound, delay, semitones }, bar) =>
        notes.push({ sound, semitones, bar, at: bar + delay, time }),
      endPiece: (at) => ends.push(at),
    });
    for (; time < seconds; time += 0.25) {
      const [score, danger] = cueAt(time);
      await music.scheduleAhead({ score, danger: DANGERS[danger] }, time);
    }
    const timesOf = (instrument) =>
      notes.filter(({ sound }) => sound === sounds.instruments[instrument]).map(({ at }) => at);
    return { notes, ends, timesOf };
  }

  it('plays bar after bar with no gap, from prep into battle', async () => {
    const { notes, ends } = await listen(20, (time) => ['snow', time < 9 ? 'calm' : 'fighting']);
    const [first, ...later] = new Set(notes.map(({ bar }) => bar));
    expect(later.length).toBeGreaterThan(5);
    later.forEach((start, bar) =>
      expect(start - first).toBeCloseTo((bar + 1) * barSeconds(sounds.music.snow)),
    );
    expect(ends).toEqual([0]);
  });

  it('ends the piece when the score changes', async () => {
    expect((await listen(10, (time) => [time < 5 ? 'snow' : 'boss', 'fighting'])).ends).toEqual([0, 5]);
  });

  it('brings a layer in within a beat, and plays no note late or twice', async () => {
    const { notes, timesOf } = await listen(12, (time) => ['snow', time < 6 ? 'fighting' : 'peril']);
    const first = Math.min(...timesOf('tom'));
    expect(first).toBeGreaterThanOrEqual(6);
    expect(first).toBeLessThan(6 + barSeconds(sounds.music.snow) / 4);
    expect(notes.filter(({ at, time }) => at < time)).toEqual([]);
    expect(new Set(timesOf('kick')).size).toBe(timesOf('kick').length);
  });

  it('keeps a layer for a while after its danger, but not once the battle is over', async () => {
    const lastTom = async (after) =>
      Math.max(...(await listen(24, (time) => ['snow', time < 6 ? 'peril' : after])).timesOf('tom'));
    const [inBattle, inPrep] = [await lastTom('fighting'), await lastTom('calm')];
    expect(inBattle).toBeGreaterThan(10);
    expect(inBattle).toBeLessThan(14);
    expect(inPrep).toBeLessThan(9);
  });
});
