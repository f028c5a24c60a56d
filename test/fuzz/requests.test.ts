import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusals as netSentences } from '../../content/text/en/net.json';
import { refusals as ruleSentences } from '../../content/text/en/ui.json';
import { dropFromRoom } from '../../electron/host/net/requests.ts';
import { seatOf } from '../../electron/host/run/roster.ts';
import { commandSchema } from '../../sim/api/commands.ts';
import { brokenInvariants } from '../../sim/battle/invariants.ts';
import { requestSchema } from '../../sim/protocol/messages.ts';
import { LIMITS } from '../../sim/validation/limits.ts';
import { verifyReplay } from '../../sim/replay/playback.ts';
import { ruleset } from '../support/ruleset.ts';
import { anyEdits, spoil } from './damage.ts';
import { fuzz, worded } from './fuzz.ts';
import { withHouse } from './house.ts';
import { adviceFor, modesAt, REQUESTS, SCENES, setScene } from './scenes.ts';

const SENTENCES = { ...netSentences, ...ruleSentences };

/** Visitors 0 and 1 begin as players, 2 as a spectator and 3 outside. */
const who = fc.constantFrom(0, 0, 0, 1, 1, 2, 3);
const maybeEdits = fc.oneof(fc.constant([]), anyEdits);
const anyStep = fc.oneof(
  {
    weight: 24,
    arbitrary: fc.record({ who, request: fc.noBias(fc.nat(REQUESTS.length - 1)), edits: maybeEdits }),
  },
  { weight: 8, arbitrary: fc.record({ who, advised: fc.constant(true), edits: maybeEdits }) },
  { weight: 2, arbitrary: fc.record({ who, noise: fc.jsonValue() }) },
  { weight: 1, arbitrary: fc.record({ who, drops: fc.constant(true) }) },
  { weight: 6, arbitrary: fc.record({ passes: fc.constantFrom(100, 1000, 1000, 130_000) }) },
);

/** A refused command is noted in its sender's ledger, and that is all. */
function standing({ rooms }, { visitors }) {
  return {
    places: visitors.map(({ client: { place } }) => place && [place.room.roster.code, place.member.id]),
    rooms: [...rooms.loaded.values()].map(({ roster, run }) => [
      JSON.stringify(roster, (key, value) => (key === 'ledger' ? undefined : value)),
      JSON.stringify(run?.match.state),
    ]),
  };
}

function expectLawful({ roster: { members, seats }, run }) {
  const seated = seats.flatMap(({ member }) => member ?? []);
  expect(members.map(({ id }) => id)).toEqual(expect.arrayContaining(seated));
  expect(new Set(seated).size).toBe(seated.length);
  expect(members.length - seated.length).toBeLessThanOrEqual(LIMITS.spectators);
  if (!run || run.match.progress.isOver) return;
  const inPlay = run.match.view(null).seats.map(({ kind, closed }) => (closed ? 'open' : kind));
  expect(seats.map(({ kind }) => kind)).toEqual(seats.map((_, seat) => inPlay[seat] ?? 'open'));
  if (run.match.battle) expect(brokenInvariants(run.match.battle.state)).toEqual([]);
}

/** The patches that a client was sent add up to what it should see. */
function expectUpToDate({ client: { place, state } }) {
  if (!place) return;
  const { roster, run } = place.room;
  const view = JSON.parse(JSON.stringify(run?.match.view(seatOf(roster, place.member)) ?? null));
  expect([state.view ?? state.skirmish, state.room.seats]).toEqual([view, roster.seats]);
}

function expectReplayable({ run }) {
  if (run) expect(verifyReplay(ruleset, run.replaySoFar()).fault).toBeUndefined();
}

/** Gives the refusal, if there is one. */
function take(step, house, { visitors, ...room }) {
  if (step.passes) return house.pass(step.passes);
  const visitor = visitors[step.who];
  if (step.drops) return dropFromRoom(visitor.client);
  const context = { id: ++house.lastCommand, code: room.code, ticket: room.tickets[step.who % 3] };
  const valid = step.advised ? adviceFor(visitor.client, context) : REQUESTS[step.request]?.(context);
  return visitor.ask(JSON.parse(JSON.stringify(valid ? spoil(valid, step.edits) : step.noise)));
}

const typesOf = (union) =>
  new Set(union.options.flatMap(({ shape }) => shape.type.options ?? shape.type.value));

test('every request, command and order of a leader has a valid example', () => {
  const context = { id: 1, code: 'BCDF', ticket: { code: 'BCDF', token: 'token' } };
  const examples = REQUESTS.map((make) => requestSchema.parse(make(context)));
  const given = (pick) => new Set(examples.flatMap((example) => pick(example)?.type ?? []));
  const { order } = requestSchema.options.find(({ shape }) => shape.order).shape;
  expect(given((request) => request)).toEqual(typesOf(requestSchema));
  expect(given((request) => request.command)).toEqual(typesOf(commandSchema));
  expect(given((request) => request.order)).toEqual(typesOf(order));
});

describe('any request from anyone is carried out lawfully, or is refused in words and changes nothing', () => {
  for (const [mode, phase] of SCENES)
    fuzz(
      `${mode}, ${phase}`,
      { cases: 1, meets: ['done', 'badRequest'] },
      fc.noBias(fc.array(anyStep, { minLength: 50, maxLength: 50 })),
      (steps) =>
        withHouse(
          async (house) => {
            const scene = await setScene(house, mode, phase);
            const endings = [];
            let before = standing(house, scene);
            for (const step of steps) {
              const refusal = await take(step, house, scene);
              const after = standing(house, scene);
              if (refusal) expect(after, `refused with ${refusal.code}`).toEqual(before);
              else house.rooms.loaded.forEach(expectLawful);
              if (step.passes) scene.visitors.forEach(expectUpToDate);
              endings.push(refusal ? worded(SENTENCES, refusal) : 'done');
              before = after;
            }
            // A staged match does not follow from its setup.
            if (mode === 'skirmish' || phase === 'lobby') house.rooms.loaded.forEach(expectReplayable);
            return endings;
          },
          modesAt(mode, phase),
        ),
    );
});
