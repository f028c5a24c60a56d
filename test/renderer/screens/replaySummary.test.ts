import { expect, test } from 'vitest';
import { machineOf, namesOf } from '../../../renderer/screens/replays/summaryText.ts';
import { MODES } from '../../../sim/match/modes.ts';
import { listingOf } from '../../../sim/replay/listing.ts';
import { replayOf, startRecording } from '../../../sim/replay/recording.ts';
import { enlist } from '../../../sim/workshop/signature.ts';
import { design } from '../../sim/workshop/designs.ts';
import { ruleset } from '../../support/ruleset.ts';

function begun(options, seats) {
  const setup = {
    options: { seed: '1', difficulty: 'normal', length: 'short', timers: false, ...options },
    seats,
  };
  return { recording: startRecording(ruleset, setup, 0), match: MODES[options.mode].start(ruleset, setup) };
}

const signed = (name, weapon) => ({
  design: { ...design('heron', 'dry-cell', 'sentry', weapon), name },
  signature: { foundry: 'ember', role: 'marksman', trait: 'ingot' },
});
const facts = ({ name, look }) => [name, look?.blueprint.parts.at(-1)];

test.each([
  [{ rival: 'gun-line' }, ['Al', 'Gun Line']],
  [{}, ['Al', 'Cog']],
])('a Skirmish with %j is listed under %j', (options, names) => {
  const { recording, match } = begun({ mode: 'skirmish', ...options }, [
    { name: 'Al', kind: 'human' },
    { name: 'Cog', kind: 'bot' },
  ]);
  const { summary, rival } = listingOf(replayOf(recording, match), 'a.replay.json');
  expect(namesOf(summary, rival)).toEqual(names);
});

test('two unnamed signature machines each have their own build in the results', () => {
  const signatures = [signed('', 'laser'), signed('', 'autogun')];
  const { recording, match } = begun({ mode: 'expedition' }, [{ name: 'Al', kind: 'human', signatures }]);
  match.state.seats[0].pieces = signatures.map((machine, index) => ({
    id: index + 1,
    kind: 'unit',
    of: enlist(ruleset, machine),
    level: 2,
    items: [],
    place: { on: 'board', tile: { x: 2, z: index }, facing: 'east' },
  }));
  const replay = replayOf(recording, match);
  expect(replay.summary.seats[0].lineUp.map((unit) => facts(machineOf(replay, 0, unit)))).toEqual([
    ['Heron', { part: 'laser', level: 2 }],
    ['Heron', { part: 'autogun', level: 2 }],
  ]);
});

test('an older summary, which has only names, finds its machines in the setup', () => {
  const seats = [
    { signatures: [signed('', 'laser'), signed('A/B', 'cleaver')] },
    {},
    { signatures: [signed('', 'autogun'), signed('Odd', 'death-ray')] },
  ];
  const shown = (seat, unit, tape = { setup: { seats } }) =>
    facts(machineOf({ tape }, seat, { unit, rank: 1 }));
  expect(shown(2, '')).toEqual(['Heron', { part: 'autogun', level: 1 }]);
  expect(shown(1, 'A/B')).toEqual(['A/B', { part: 'cleaver', level: 1 }]);
  expect(shown(2, 'Odd')).toEqual(['Odd', undefined]);
  expect(shown(0, 'A/B', null)).toEqual(['A/B', undefined]);
});
