/** Writes music a bar at a time. The chords and rhythms are the score's; the tunes are drawn from a seed. */
import type { Danger, Line, Score } from '../../content/schema/sounds.ts';
import { at } from '../../sim/lookup.ts';
import { clamp } from '../../sim/measures.ts';
import { below, createStream } from '../../sim/random.ts';
import type { Note } from './Mixer.ts';
import { shownSounds } from './shownSounds.ts';

/** A degree counts white keys up from middle C. */
const KEYS = 'CDEFGAB';
const SEMITONES = [0, 2, 4, 5, 7, 9, 11];
const TRIAD = [0, 2, 4];
const ARPEGGIO = [0, 4, 7, 9, 7, 4, 7, 4];
const STEPS = [-2, -1, -1, 1, 1, 2];
const TUNE_RANGE = { lowest: -1, highest: 7 };

const BAR = 16;
const PHRASE_BARS = 4;
/** A phrase states an idea, answers it, states it again over other chords, and comes to rest. */
const IDEAS = ['statement', 'answer', 'statement', 'rest'];
const RESTING = 'x---o---x-------';
const SOFT = 0.6;

export function barSeconds({ tempo }: Score): number {
  return (4 * 60) / tempo;
}

export function linesAt({ lines }: Score, danger: Danger): Line[] {
  return lines.filter(({ danger: [least, most] }) => danger >= least && danger <= most);
}

export function composeBar(score: Score, seed: string, bar: number): Note[] {
  const root = KEYS.indexOf(inTurn(score.chords, bar));
  const phrase = Math.floor(bar / PHRASE_BARS);
  const sixteenth = barSeconds(score) / BAR;
  // Two phrases share their ideas, so a tune is heard twice before it changes.
  const verse = `${seed} ${phrase >> 1}`;

  return score.lines.flatMap((line) => {
    if (inTurn(line.phrases, phrase) === '.') return [];
    const strokes = line.plays === 'tune' ? tune(line, verse, bar, root) : accompaniment(line, bar, root);
    return strokes.map(({ step, steps, isSoft, degree }) => ({
      sound: shownSounds().instruments[line.instrument],
      delay: step * sixteenth,
      seconds: line.plays === 'beat' || line.plays === 'arpeggio' ? undefined : steps * sixteenth,
      semitones: inTurn(SEMITONES, degree) + 12 * (Math.floor(degree / KEYS.length) + line.octave),
      level: line.level * (isSoft ? SOFT : 1),
      pan: line.pan,
    }));
  });
}

interface Stroke {
  step: number;
  steps: number;
  isSoft: boolean;
}

type Pitched = Stroke & { degree: number };

function inTurn<Value>(values: ArrayLike<Value>, index: number): Value {
  return at(values, ((index % values.length) + values.length) % values.length);
}

function strokesOf(rhythm: string): Stroke[] {
  return Array.from(rhythm.matchAll(/[xo]-*/g), ({ 0: marks, index }) => ({
    step: index,
    steps: marks.length,
    isSoft: marks.startsWith('o'),
  }));
}

/** The same key in the octave round middle C, so that one chord lies close to the next. */
function centred(degree: number): number {
  return ((degree + 3) % KEYS.length) - 3;
}

function accompaniment({ plays, rhythms }: Line, bar: number, root: number): Pitched[] {
  const degreesAt = (index: number) => {
    if (plays === 'chord') return TRIAD.map((interval) => centred(root + interval));
    if (plays === 'arpeggio') return [centred(root) + inTurn(ARPEGGIO, index)];
    return [plays === 'root' ? root : 0];
  };
  return strokesOf(inTurn(rhythms, bar)).flatMap((stroke, index) =>
    degreesAt(index).map((degree) => ({ ...stroke, degree })),
  );
}

/** It moves by small steps. A note that is strong or long belongs to the chord. */
function tune({ rhythms }: Line, verse: string, bar: number, root: number): Pitched[] {
  const idea = inTurn(IDEAS, bar);
  const stream = createStream(verse, idea);
  const draw = <Value>(values: Value[]) => at(values, below(stream, values.length));
  const isInChord = (degree: number) => TRIAD.includes((degree - root + 2 * KEYS.length) % KEYS.length);
  let degree = draw([2, 3, 4]);
  return strokesOf(idea === 'rest' ? RESTING : draw(rhythms)).map((stroke) => {
    const step = draw(STEPS);
    degree = clamp(degree + step, TUNE_RANGE.lowest, TUNE_RANGE.highest);
    const isWeighty = stroke.step % (BAR / 2) === 0 || stroke.steps > 2;
    if (isWeighty)
      degree = [degree, degree + Math.sign(step), degree - Math.sign(step)].find(isInChord) ?? root;
    return { ...stroke, degree };
  });
}
