import { describe, expect, it } from 'vitest';
import { sounds } from '../../../assets/sounds/index.ts';
import { MusicPlayer } from '../../../renderer/audio/MusicPlayer.ts';
import { barSeconds, composeBar } from '../../../renderer/audio/compose.ts';

const WHITE_KEYS = [0, 2, 4, 5, 7, 9, 11];
const TRIADS = { C: [0, 4, 7], D: [2, 5, 9], E: [4, 7, 11], F: [5, 9, 0], G: [7, 11, 2], A: [9, 0, 4] };
const keyOf = ({ semitones }) => (semitones + 120) % 12;
const bars = (score, seed) => Array.from({ length: 48 }, (_, bar) => composeBar(score, seed, bar));

describe.each(Object.entries(sounds.music))('the %s music', (_, score) => {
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

it('plays bar after bar with no gap, and ends the piece when the mood changes', async () => {
  const [starts, ends] = [new Set(), []];
  const music = new MusicPlayer({
    playNote: (_, time) => starts.add(time),
    endPiece: (time) => ends.push(time),
  });
  for (let time = 0; time < 20; time += 0.25) await music.scheduleAhead('prep', time);
  const [first, ...later] = starts;
  expect(later.length).toBeGreaterThan(5);
  later.forEach((start, bar) => expect(start - first).toBeCloseTo((bar + 1) * barSeconds(sounds.music.prep)));
  await music.scheduleAhead('battle', 20);
  expect(ends).toEqual([0, 20]);
});
