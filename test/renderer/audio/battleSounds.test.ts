import { describe, expect, it } from 'vitest';
import { sounds } from '../../../assets/sounds/index.ts';
import { VOICES } from '../../../content/schema/parts.ts';
import { hear, loopsOf } from '../../../renderer/audio/battleSounds.ts';
import { Polyphony } from '../../../renderer/audio/polyphony.ts';
import { skillSounds } from '../../../renderer/audio/skillSounds.ts';
import { BattleRenderer } from '../../../renderer/scene/BattleRenderer.ts';
import { EffectPool } from '../../../renderer/scene/effects/EffectPool.ts';
import { playheadStore } from '../../../renderer/store/playhead.ts';
import { recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { createPlateau } from '../../../sim/board/plateau.ts';
import { TILE, toTicks } from '../../../sim/measures.ts';
import { ruleset } from '../../support/ruleset.ts';
import { manualSource } from '../scene/sources.ts';

const [GUNNER, VICTIM, MEDIC] = [1, 2, 3];
const { cannon, rail, repair } = sounds.weapons;

const shot = (tick, voice = 'cannon', from = GUNNER) => ({ type: 'shot', tick, from, to: VICTIM, voice });
const hit = (tick, cause = 'attack', from = GUNNER) => ({
  type: 'hit',
  tick,
  from,
  to: VICTIM,
  amount: 9,
  cause,
});

/** Each event comes in a frame of its own, so all that links two of them is what `hear` hands on. */
function requestsOf(events, units = []) {
  let inFlight = [];
  return events.flatMap((event) => {
    const heard = hear({ events: [event], frame: { units }, width: 11 }, inFlight);
    inFlight = heard.inFlight;
    return heard.requests;
  });
}

const heard = (...events) => requestsOf(events).map(({ sound }) => sound);

it('a carrier that is destroyed is heard to yield its part, though its frame no longer lists it', () => {
  const fallen = [{ id: VICTIM, look: { kind: 'enemy', salvage: 'part' } }];
  const soundsOf = (how) =>
    hear(
      {
        events: [{ type: 'death', tick: 3, unit: VICTIM, how, x: 0, z: 0 }],
        frame: { units: [] },
        fallen,
        width: 11,
      },
      [],
    ).requests.map(({ sound }) => sound);
  expect(soundsOf('destroyed')).toEqual([sounds.events.scrapped, sounds.events.salvaged]);
  expect(soundsOf('exit')).toEqual([]);
});

describe('an impact', () => {
  it("is the attacker's own, and is heard once for each shot", () => {
    expect(heard(shot(0), shot(0, 'rail', MEDIC), hit(1, 'attack', MEDIC), hit(2), hit(3))).toEqual([
      cannon.shot,
      rail.shot,
      rail.impact,
      cannon.impact,
    ]);
  });

  it('is heard up to 2.5 s after its shot, and no later', () => {
    expect(heard(shot(0), hit(toTicks(2.5)))).toEqual([cannon.shot, cannon.impact]);
    expect(heard(shot(0), hit(toTicks(2.5) + 1))).toEqual([cannon.shot]);
  });

  it.each(['chain', 'overTime', 'burst', 'splash', 'effect', 'shared'])(
    'is never heard for %s damage',
    (cause) => {
      expect(heard(shot(0), hit(1, cause))).toEqual([cannon.shot]);
    },
  );

  it("is not a medic's when its patient is hit", () => {
    const mend = { type: 'repair', tick: 0, from: MEDIC, to: VICTIM, amount: 9 };
    expect(heard(shot(0, 'repair', MEDIC), mend, shot(1), hit(1))).toEqual([
      repair.shot,
      cannon.shot,
      cannon.impact,
    ]);
  });

  it('waits until the shot is seen to land', () => {
    expect(requestsOf([shot(0, 'shell'), hit(0)])[1].delay).toBeGreaterThan(0.2);
    expect(requestsOf([shot(0, 'shell'), hit(toTicks(2))])[1].delay).toBe(0);
  });

  it('belongs to every voice that harms', () => {
    expect(VOICES.filter((voice) => !sounds.weapons[voice].impact)).toEqual(['repair', 'recharge']);
  });
});

describe('a skill', () => {
  const skills = ruleset.parts.all.filter(({ kind }) => kind === 'skill');

  it('has a sound that no other skill and no attack has', () => {
    const casts = skills.flatMap(({ id }) => heard({ type: 'cast', tick: 0, unit: GUNNER, skill: id }));
    const attacks = Object.values(sounds.weapons).flatMap(Object.values);
    const distinct = new Set([...casts, ...attacks].map((sound) => JSON.stringify(sound)));
    expect(distinct.size).toBe(skills.length + attacks.length);
  });

  it('is looped while its channel lasts', () => {
    const { look, skill } = ruleset.units.all
      .map(({ id }) => recruitKit(ruleset, id, 1))
      .find((kit) => kit.skill?.steps.some((step) => step.do.some(({ act }) => act === 'channel')));
    const [loop, ...others] = loopsOf({ units: [{ look, channel: VICTIM }] });
    expect([loop, others]).toEqual([skillSounds().get(skill.part).channel, []]);
    expect(loop.loop).toBeGreaterThan(0);
    expect(loopsOf({ units: [{ look, channel: 0 }] }).size).toBe(0);
  });
});

it('skips a sound that is already playing twice, until one of the two has ended', () => {
  const polyphony = new Polyphony();
  const admitted = [0, 0.1, 0.2, 0.35].map((time) => polyphony.admit(cannon.shot, time));
  expect(admitted).toEqual([true, true, false, true]);
  expect(polyphony.admit(rail.shot, 0.35)).toBe(true);
});

it('tells the deaths of a machine, an enemy and a boss apart, and lets a summon leave in silence', () => {
  const death = (kind, how = 'destroyed') =>
    requestsOf([{ type: 'death', tick: 0, unit: VICTIM, how, x: 0 }], [{ id: VICTIM, look: { kind } }])[0]
      ?.sound;
  const { wrecked, scrapped, toppled } = sounds.events;
  expect([death('machine'), death('enemy'), death('boss'), death('summon', 'exit')]).toEqual([
    wrecked,
    scrapped,
    toppled,
    undefined,
  ]);
});

it('puts a sound on the side of the field where it happens', () => {
  const pans = [0, 5, 10].map((x) => requestsOf([{ type: 'blast', tick: 0, x: x * TILE }])[0].pan);
  expect(pans.map(Math.sign)).toEqual([-1, 0, 1]);
});

describe('what reaches the ear', () => {
  const field = {
    layout: { plateau: createPlateau('strip', ['...']), gates: [], beacons: [] },
    battle: { speed: 1 },
  };

  /** The ticks of the events that are passed on, when frames with a shot each arrive together. */
  function ticksHeard(frames) {
    const show = new BattleRenderer(new EffectPool());
    const source = manualSource();
    show.follow(source);
    const ticks = [];
    const stop = playheadStore.subscribe(({ passed }) =>
      ticks.push(...passed.events.map(({ tick }) => tick)),
    );
    for (const { tick, isKey = false } of frames) {
      source.give({ tick, units: [], events: [shot(tick)] }, isKey);
    }
    for (let frame = 0; frame < 60; frame++) show.advance(field, 1 / 60, 1 / 60);
    stop();
    return ticks;
  }

  it('leaves out the events of a key frame and all before it', () => {
    expect(
      ticksHeard([{ tick: 0, isKey: true }, { tick: 3 }, { tick: 300, isKey: true }, { tick: 303 }]),
    ).toEqual([303]);
  });

  it('leaves out a backlog', () => {
    const backlog = Array.from({ length: 100 }, (_, index) => ({ tick: 3 * index }));
    expect(ticksHeard(backlog)).toEqual([294, 297]);
  });
});
