/** Music and effects, each with its volume, through one hall and a limiter. It is told every time, so it also runs offline. */
import type { Recipe } from '../../content/schema/sounds.ts';
import type { Settings } from '../store/settings.ts';
import { bake, ratioOf, whiteNoise } from './bake.ts';
import { Polyphony } from './polyphony.ts';

export interface SoundRequest {
  sound: Recipe;
  /** In seconds. */
  delay?: number;
  semitones?: number;
  /** From -1, the left, to 1. */
  pan?: number;
}

export interface Note extends SoundRequest {
  level: number;
  /** How long it is held. Without it, it rings out. */
  seconds?: number;
}

export type Volumes = Pick<Settings, 'masterVolume' | 'musicVolume' | 'effectsVolume'>;

const REVERB_SECONDS = 1.6;
const REVERB_SHARES = { music: 0.45, effects: 0.14 };
const LIMITER = { threshold: -9, knee: 3, ratio: 20, attack: 0.002, release: 0.2 };
/** The compressor lets the first instant of a bang through. This curve rounds that off, at 0.8 of full scale. */
const ROUNDING = Array.from({ length: 257 }, (_, step) => step / 128 - 1).map((x) => x - x ** 5 / 5);
/** The time constant of a fade, and how long one takes to be inaudible. */
const FADE = 0.07;
const FADED_IN = 8 * FADE;
/** A loop that is not asked for again within this long fades by itself. */
const LOOP_LEASE = 0.3;

interface Playing {
  source: AudioBufferSourceNode;
  gain: AudioParam;
}

export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #master: GainNode;
  readonly #music: GainNode;
  readonly #effects: GainNode;
  readonly #polyphony = new Polyphony();
  readonly #loops = new Map<Recipe, { playing: Promise<Playing>; until: number }>();
  /** All the notes of one piece of music, so that they can be faded together. */
  #piece: GainNode;

  constructor(context: BaseAudioContext) {
    this.#context = context;
    const gain = (value: number) => new GainNode(context, { gain: value });
    [this.#master, this.#music, this.#effects, this.#piece] = [gain(0), gain(0), gain(0), gain(1)];
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    const reverb = reverbOf(context);
    this.#piece.connect(this.#music).connect(limiter);
    this.#effects.connect(limiter);
    this.#music.connect(gain(REVERB_SHARES.music)).connect(reverb);
    this.#effects.connect(gain(REVERB_SHARES.effects)).connect(reverb);
    const rounding = new WaveShaperNode(context, { curve: ROUNDING });
    reverb.connect(limiter).connect(rounding).connect(this.#master).connect(context.destination);
  }

  setVolumes({ masterVolume, musicVolume, effectsVolume }: Volumes): void {
    // Squared, a slider's steps sound even.
    const set = ({ gain }: GainNode, percent: number) =>
      gain.setTargetAtTime((percent / 100) ** 2, this.#context.currentTime, FADE / 4);
    set(this.#master, masterVolume);
    set(this.#music, musicVolume);
    set(this.#effects, effectsVolume);
  }

  async play(request: SoundRequest, time: number): Promise<void> {
    if (!this.#polyphony.admit(request.sound, time + (request.delay ?? 0))) return;
    await this.#start({ ...request, level: 1 }, this.#effects, time);
  }

  /** Starts a loop, or keeps it going a little longer. Nothing has to stop it, whatever becomes of the battle. */
  async sustain(sound: Recipe, time: number): Promise<void> {
    const held = this.#loops.get(sound);
    const isOn = held !== undefined && time < held.until;
    const playing = isOn ? held.playing : this.#start({ sound, level: 1 }, this.#effects, time);
    const until = time + LOOP_LEASE;
    this.#loops.set(sound, { playing, until });
    const loop = await playing;
    loop.gain.cancelScheduledValues(time);
    release(loop, until);
  }

  async playNote(note: Note, time: number): Promise<void> {
    const playing = await this.#start(note, this.#piece, time);
    if (note.seconds) release(playing, time + (note.delay ?? 0) + note.seconds);
  }

  /** Fades every note so far, those that have yet to start included. */
  endPiece(time: number): void {
    this.#piece.gain.setTargetAtTime(0, time, 3 * FADE);
    this.#piece = new GainNode(this.#context);
    this.#piece.connect(this.#music);
  }

  async #start(note: Note, bus: AudioNode, time: number): Promise<Playing> {
    const { sound, level, delay = 0, semitones = 0, pan = 0 } = note;
    const context = this.#context;
    const source = new AudioBufferSourceNode(context, {
      buffer: await bake(sound),
      playbackRate: ratioOf(semitones),
      loop: sound.loop !== undefined,
    });
    const fader = new GainNode(context, { gain: level });
    source.connect(fader).connect(new StereoPannerNode(context, { pan })).connect(bus);
    source.start(time + delay);
    return { source, gain: fader.gain };
  }
}

function release({ source, gain }: Playing, time: number): void {
  gain.setTargetAtTime(0, time, FADE);
  source.stop(time + FADED_IN);
}

/** Its echo is noise that dies away, different in each ear. */
function reverbOf(context: BaseAudioContext): ConvolverNode {
  const length = Math.round(REVERB_SECONDS * context.sampleRate);
  const buffer = context.createBuffer(2, length, context.sampleRate);
  ['left', 'right'].forEach((ear, channel) => {
    const echo = whiteNoise(length, ear).map((sample, index) => sample * (1 - index / length) ** 3);
    buffer.copyToChannel(echo, channel);
  });
  return new ConvolverNode(context, { buffer });
}
