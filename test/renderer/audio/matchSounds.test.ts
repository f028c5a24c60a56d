import { expect, it } from 'vitest';
import { cueOf, soundsOfChange } from '../../../renderer/audio/matchSounds.ts';
import { toTicks } from '../../../sim/measures.ts';

const NO_MATCH = { view: null, skirmish: null };
const WAVE = { battle: { kind: 'wave' } };

const run = (view = {}, seat = {}) => ({
  skirmish: null,
  view: {
    you: 0,
    deadline: null,
    seats: [{ life: 30, pieces: [], bonds: [], wave: { groups: [] }, ...seat }],
    ...view,
  },
});
const owning = (...levels) =>
  run({}, { pieces: levels.map((level) => ({ kind: 'unit', of: 'one', level })) });
const bout = (you, winner) => ({ view: null, skirmish: { you, report: { verdict: { winner } } } });

const scoreOf = (views) => cueOf(views, 'meadow', 0).score;

it('gives each phase its music', () => {
  const states = [
    NO_MATCH,
    run(),
    run(WAVE),
    run({ battle: { kind: 'assault' } }),
    run({ results: { won: false } }),
  ];
  expect(states.map(scoreOf)).toEqual(['title', 'meadow', 'meadow', 'boss', 'defeat']);
  expect([bout(1, 1), bout(1, 0), bout(null, 1)].map(scoreOf)).toEqual(['victory', 'defeat', 'victory']);
});

it("plays a boss's music for a warden's battle, and not for its prep", () => {
  const warden = { wave: { groups: [{}, { role: 'warden' }] } };
  expect([run({}, warden), run(WAVE, warden)].map(scoreOf)).toEqual(['meadow', 'boss']);
});

it("plays the biome's score in prep and in a wave, and follows the danger in battles alone", () => {
  const states = [NO_MATCH, run(), run(WAVE), run({ battle: { kind: 'assault' } })];
  expect(states.map((state) => cueOf(state, 'snow', 2))).toEqual([
    { score: 'title', danger: 0 },
    { score: 'snow', danger: 0 },
    { score: 'snow', danger: 2 },
    { score: 'boss', danger: 2 },
  ]);
});

it('sounds a last stand when its bargains are first offered', () => {
  const offered = run({ phase: 'prep', own: { bargains: ['one'] } });
  expect(soundsOfChange(run({ ...WAVE, phase: 'battle' }), offered)).toEqual(['lastStand']);
  expect(soundsOfChange(offered, offered)).toEqual([]);
});

it('sounds the start of a battle, but not a return to one', () => {
  expect(soundsOfChange(run(), run(WAVE))).toEqual(['battle']);
  expect(soundsOfChange(NO_MATCH, run(WAVE))).toEqual([]);
});

it('tells a wave that was held from one that cost life', () => {
  expect(soundsOfChange(run(WAVE), run())).toEqual(['held']);
  expect(soundsOfChange(run(WAVE), run({}, { life: 28 }))).toEqual(['breached']);
});

it('sounds a merge, but not its undoing, a purchase or a gift', () => {
  expect(soundsOfChange(owning(1, 1), owning(2))).toEqual(['merge']);
  expect(soundsOfChange(owning(2), owning(1, 1))).toEqual([]);
  expect(soundsOfChange(owning(1), owning(1, 1))).toEqual([]);
  expect(soundsOfChange(owning(1), owning(1, 2))).toEqual([]);
});

it('counts the last five seconds for a player who is not ready', () => {
  const tickTo = (seconds, seat) =>
    soundsOfChange(run({ deadline: toTicks(seconds + 1) }, seat), run({ deadline: toTicks(seconds) }, seat));
  expect([tickTo(6), tickTo(5), tickTo(5, { ready: true })]).toEqual([[], ['countdown'], []]);
});
