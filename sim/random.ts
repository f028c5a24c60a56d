import { hashNumber } from './hash.ts';

/** A random stream as plain data, so that it is saved and hashed with the state that owns it. */
export interface Stream {
  state: number;
}

/** Streams with different labels are independent of each other. */
export function createStream(seed: string | number, label: string): Stream {
  return { state: hashNumber(`${seed}/${label}`) | 0 };
}

/** A Weyl sequence through an integer mixer: 32 unsigned bits a call. */
export function nextBits(stream: Stream): number {
  stream.state = (stream.state + 0x9e3779b9) | 0;
  let bits = Math.imul(stream.state ^ (stream.state >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** An integer from 0 up to, and not including, `limit`. */
export function below(stream: Stream, limit: number): number {
  return Math.floor((nextBits(stream) * limit) / 0x1_0000_0000);
}

export function chance(stream: Stream, percent: number): boolean {
  return below(stream, 100) < percent;
}

export function pickOne<Value>(stream: Stream, values: readonly Value[]): Value | undefined {
  return values[below(stream, values.length)];
}

/** Weights are whole numbers. Nothing is picked if they are all 0. */
export function pickWeighted<Value>(
  stream: Stream,
  values: readonly Value[],
  weightOf: (value: Value) => number,
): Value | undefined {
  let roll = below(
    stream,
    values.reduce((sum, value) => sum + weightOf(value), 0),
  );
  return values.find((value) => (roll -= weightOf(value)) < 0);
}

export function shuffled<Value>(stream: Stream, values: readonly Value[]): Value[] {
  const result: Value[] = [];
  for (const value of values) result.splice(below(stream, result.length + 1), 0, value);
  return result;
}
