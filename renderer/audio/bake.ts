/** Renders a recipe to samples, once and off the main thread, so that playing it costs only a buffer source. */
import { secondsOf, type Layer, type Recipe } from '../../content/schema/sounds.ts';
import { at } from '../../sim/lookup.ts';
import { createStream, nextBits } from '../../sim/random.ts';

const SAMPLE_RATE = 44_100;
const NOISE_SECONDS = 2;
/** How a layer dies away. */
const DYING = Array.from({ length: 33 }, (_, step) => (1 - step / 32) ** 3);
const FILTERS = ['lowpass', 'bandpass', 'highpass'] as const;

const baked = new WeakMap<Recipe, Promise<AudioBuffer>>();
let noise: AudioBuffer | undefined;

export function bake(recipe: Recipe): Promise<AudioBuffer> {
  const buffer = baked.get(recipe) ?? render(recipe);
  baked.set(recipe, buffer);
  return buffer;
}

export function whiteNoise(length: number, label: string): Float32Array<ArrayBuffer> {
  const stream = createStream('noise', label);
  const samples = new Float32Array(length);
  for (let index = 0; index < length; index++) samples[index] = nextBits(stream) / 2 ** 31 - 1;
  return samples;
}

export function ratioOf(semitones: number): number {
  return 2 ** (semitones / 12);
}

async function render(recipe: Recipe): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(1, Math.ceil(secondsOf(recipe) * SAMPLE_RATE), SAMPLE_RATE);
  for (const layer of recipe.layers) {
    layer.notes.forEach((note, index) => strike(context, layer, note, layer.at + index * layer.every));
  }
  const rendered = (await context.startRendering()).getChannelData(0);
  const samples = recipe.loop ? wrapped(rendered, Math.round(recipe.loop * SAMPLE_RATE)) : rendered;
  let peak = 0;
  for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
  return bufferOf(samples.map((sample) => (sample * recipe.peak) / peak));
}

function bufferOf(samples: Float32Array<ArrayBuffer>): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

function wrapped(samples: Float32Array, length: number): Float32Array<ArrayBuffer> {
  const loop = new Float32Array(length);
  samples.forEach((sample, index) => (loop[index % length] = at(loop, index % length) + sample));
  return loop;
}

interface Span {
  start: number;
  end: number;
}

function strike(context: BaseAudioContext, layer: Layer, note: number, start: number): void {
  const span = { start, end: start + layer.attack + layer.hold + layer.decay };
  let sound: AudioNode = sourceOf(context, layer, note, span);
  for (const type of FILTERS) {
    const cutoffs = layer[type];
    if (!cutoffs) continue;
    const filter = new BiquadFilterNode(context, { type, Q: layer.resonance });
    glide(filter.frequency, cutoffs, span);
    sound = sound.connect(filter);
  }
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(layer.level, start + layer.attack)
    .setValueCurveAtTime(
      DYING.map((share) => share * layer.level),
      start + layer.attack + layer.hold,
      layer.decay,
    );
  sound.connect(envelope).connect(context.destination);
}

function sourceOf(context: BaseAudioContext, { wave, hz, clang }: Layer, note: number, span: Span) {
  if (wave === 'noise') {
    noise ??= bufferOf(whiteNoise(NOISE_SECONDS * SAMPLE_RATE, 'layers'));
    const hiss = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    hiss.start(span.start, span.start % NOISE_SECONDS);
    hiss.stop(span.end);
    return hiss;
  }
  const times = (factor: number) => hz.map((pitch) => pitch * ratioOf(note) * factor);
  const tone = oscillator(context, wave, times(1), span);
  if (clang) {
    const swing = at(times(clang.depth), 0);
    const depth = new GainNode(context);
    glide(depth.gain, [swing, swing / 20], span);
    oscillator(context, 'sine', times(clang.ratio), span).connect(depth).connect(tone.frequency);
  }
  return tone;
}

function oscillator(context: BaseAudioContext, type: OscillatorType, pitches: number[], span: Span) {
  const node = new OscillatorNode(context, { type });
  glide(node.frequency, pitches, span);
  node.start(span.start);
  node.stop(span.end);
  return node;
}

function glide(param: AudioParam, values: number[], { start, end }: Span): void {
  param.setValueAtTime(at(values, 0), start);
  for (let index = 1; index < values.length; index++) {
    param.exponentialRampToValueAtTime(
      at(values, index),
      start + ((end - start) * index) / (values.length - 1),
    );
  }
}
