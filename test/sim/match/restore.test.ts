import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { firstReleaseRuleset } from '../../../content/releases/firstRelease.ts';
import { beginRound } from '../../../sim/expedition/phases.ts';
import { gainUnit } from '../../../sim/expedition/pieces/holdings.ts';
import { hashState } from '../../../sim/hash.ts';
import { InvalidStateError } from '../../../sim/match/invalidState.ts';
import { MODES } from '../../../sim/match/modes.ts';
import { arrangedTeam, namingReserve } from '../../electron/host/support/team.ts';
import { anyEdits, spoil } from '../../fuzz/damage.ts';
import { editedRuleset, ruleset } from '../../support/ruleset.ts';
import { grunt, play, recruits, table } from '../expedition/table.ts';
import { playOut, saved, startExpedition, startSkirmish } from './states.ts';

const modeOf = (state) => ('camps' in state ? MODES.skirmish : MODES.expedition);

function expectAccepted(state, rules = ruleset) {
  const hash = hashState(state);
  const match = modeOf(state).restore(rules, state);
  expect(match.state).toBe(state);
  expect(hashState(match.state)).toBe(hash);
  expect((match.battle?.state ?? match.state).ruleset).toBe(rules);
}

/** The field that is named, or null if the state is accepted. */
function faultIn(state, mode = modeOf(state), rules = ruleset) {
  try {
    mode.restore(rules, state);
    return null;
  } catch (error) {
    if (!(error instanceof InvalidStateError)) throw error;
    return error.field;
  }
}

/** What is worth saving a state for. */
function featuresOf({ camps, seats = [], phase, fight, battle, sites, lure }) {
  const fields = battle?.fields ?? [];
  const units = fields.flatMap(({ teams }) => teams.flatMap((team) => team.units));
  const features = {
    [phase]: true,
    [fight?.kind ?? 'battle']: battle?.tick > 100,
    undo: seats[0]?.undo.length > 1,
    marks: fields.some(({ teams }) => teams.some(({ marks }) => marks.length > 0)),
    'second site': sites?.length === 2,
    lure: Boolean(lure),
    prizes: seats[0]?.prizes.length > 0,
    bargains: seats[0]?.bargains.length > 0,
    bargain: Boolean(seats[0]?.bargain),
    warden: units.some(({ kit }) => kit.look.role === 'warden'),
    objective: Boolean(fields[0]?.layout.objective),
    wreck: units.some(({ wreck }) => wreck),
    signature: units.some(({ kit }) => kit.look.id.endsWith('Half/Pint')),
  };
  return Object.keys(features)
    .filter((feature) => features[feature])
    .map((feature) => (camps ? `skirmish ${feature}` : feature));
}

/** The first state with each feature, and one from each chapter of each match. */
const [examples, chapters] = [{}, []];

function note(state) {
  for (const feature of featuresOf(state)) examples[feature] ??= saved({ state });
}

function collect(match) {
  let chapter = '';
  for (const steps = playOut(match); !steps.next().done;) {
    note(match.state);
    if (match.progress.chapter === chapter || match.battle?.state.tick < 150) continue;
    chapter = match.progress.chapter;
    chapters.push(saved(match));
  }
}

/** What random bots meet only by luck: a warden's prizes, an outpost, and a last stand before and after its pick. */
function collectStaged() {
  const { acts, objectiveRounds } = ruleset.expedition.lengths.full;
  const won = table({ round: acts[0] });
  won.arm(8);
  won.match.wave.groups = won.match.wave.groups.filter(({ role }) => role === 'warden');
  won.fight();
  note(won.match);

  const cornered = table({ round: objectiveRounds[0] });
  cornered.match.sites[0].objective = ruleset.objectives.all.find(({ kind }) => kind === 'outpost').id;
  cornered.seat.life = 1;
  beginRound(cornered.match);
  note(cornered.match);
  cornered.do({ type: 'pick', choice: cornered.seat.bargains[0] });
  cornered.readyAll();
  note(cornered.match);
}

/** A team that has done all that teammates can: in prep, with a reserve abroad, and in the joint defence after it. */
function collectTeamwork() {
  const game = play(arrangedTeam(3));
  const [ware] = game.seat.shop.wares;
  const [unit] = game.all('unit');
  game.do({ type: 'refit', part: game.seat.rack[0].id, unit: unit.id });
  game.do({ type: 'rename', unit: unit.id, name: 'Old Faithful' });
  game.do(namingReserve({ view: game.view(), seat: game.seat }));
  game.do({ type: 'offerGroup', group: 0 });
  game.at(1).do({ type: 'takeGroup', from: 0, group: 0 });
  game.at(2).do({ type: 'offerGroup', group: 0 });
  game.do({ type: 'decline', seat: 2, reason: 'hasTraded' });
  game.do({ type: 'wish', ware, wanted: true });
  game.at(1).do({ type: 'buy', slot: 1, for: 0 });
  examples.dealings = saved({ state: game.match });
  game.readyAll();
  game.do({ type: 'sendReserve' });
  game.wait(1);
  examples.abroad = saved({ state: game.match });
  game.finishBattle();
  examples.casters = saved({ state: game.match });
}

beforeAll(() => {
  // One strong seat and life to spare take random bots through joint defences to the boss.
  const team = startExpedition('restore', 2, { doctrine: ruleset.expedition.defaultDoctrine });
  const strong = play(team.state);
  for (const of of [...recruits().slice(-6), strong.seat.signatures[0]])
    gainUnit(ruleset, strong.seat, of, 3).place = { on: 'board', tile: { x: 1, z: 0 }, facing: 'east' };
  strong.layOut();
  for (const seat of team.state.seats) Object.assign(seat, { life: 900, maxLife: 900, credits: 30 });
  const matches = [team, startExpedition('alone', 1, { difficulty: 'brutal' }), startSkirmish('restore')];
  for (const match of matches) collect(match);
  collectStaged();
  collectTeamwork();
});

describe('a saved match is accepted, and keeps its hash', () => {
  test('in every phase and kind of battle', () => {
    const phases = ['briefing', 'doctrine', 'event', 'prep', 'route', 'results'];
    const skirmish = ['prep', 'battle', 'results'].map((phase) => `skirmish ${phase}`);
    const others = ['wave', 'jointDefence', 'assault', 'undo', 'marks', 'wreck', 'signature'];
    const ofActs = ['second site', 'lure', 'prizes', 'bargains', 'bargain', 'warden', 'objective'];
    expect([...phases, ...skirmish, ...others, ...ofActs].filter((name) => !examples[name])).toEqual([]);
    for (const state of [...Object.values(examples), ...chapters]) expectAccepted(structuredClone(state));
  });
});

describe('a match as earlier releases stored it', () => {
  const stored = ['test/fixtures/release-0.1.0/data', 'test/electron/host/fixtures']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => /runs[\\/][^\\/]+\.json(?!l)/.test(file) && !file.includes('with-packs'))
    .map((file) => JSON.parse(readFileSync(file, 'utf8')).data.match);
  const expeditions = stored.filter((state) => modeOf(state) === MODES.expedition);

  test('is accepted as it is, if it is a Skirmish', async () => {
    const skirmishes = stored.filter((state) => modeOf(state) === MODES.skirmish);
    expect(stored.length).toBeGreaterThanOrEqual(17);
    expect(skirmishes.length).toBeGreaterThan(0);
    for (const state of skirmishes) expectAccepted(state, await firstReleaseRuleset());
  });

  test('becomes a run of one act at its briefing’s site, loses nothing, and is then accepted as it is', async () => {
    const released = await firstReleaseRuleset();
    expect(expeditions.length).toBeGreaterThan(0);
    for (const before of expeditions) {
      const { map, biome, families, ...briefing } = before.briefing;
      const site = { map, biome, families, seed: before.seed, warden: null, objective: null, prize: null };
      const match = MODES.expedition.restore(released, structuredClone(before));
      expect(match.state).toMatchObject({ ...before, briefing, sites: [site], route: null, lure: null });
      expectAccepted(saved(match), released);
    }
  });

  test('is refused if its briefing names a map that its ruleset lacks', async () => {
    const state = structuredClone(expeditions[0]);
    state.briefing.map = 'no-such';
    expect(faultIn(state, MODES.expedition, await firstReleaseRuleset())).toBe('sites.0.map');
  });
});

describe('a saved match is refused by the name of its faulty field', () => {
  const FIELD = 'battle.fields.0';
  const MACHINE = `${FIELD}.teams.0.units.0`;
  /** The Rust's first unit is the commander that holds the terrain's effects. */
  const ENEMY = `${FIELD}.teams.1.units.1`;

  /** `undefined` drops the field. */
  function changed(example, path, value) {
    const state = structuredClone(examples[example]);
    const keys = path.split('.');
    const last = keys.pop();
    const holder = keys.reduce((inner, key) => inner[key], state);
    if (value === undefined) delete holder[last];
    else holder[last] = value;
    return state;
  }

  test.each([
    ['prep', 'seats.0.credits', undefined],
    ['prep', 'seats.0.credits', '5'],
    ['prep', 'seats', []],
    ['prep', 'seats.1.index', 0],
    ['prep', 'seats.0.shop.level', 99],
    ['prep', 'seats.0.pieces.0.place.tile', { x: 99, z: 0 }],
    ['prep', 'seats.0.layout.plateau.rows.0', '.'],
    ['prep', 'wave.groups.0.gate', 3],
    ['prep', 'sites', []],
    ['prep', 'sites.0.biome', 'moon'],
    ['lure', 'lure.gate', 3],
    ['route', 'route', null],
    ['route', 'route.votes', []],
    ['route', 'route.votes.0', 3],
    ['route', 'route.leader', 2],
    ['objective', 'seats.0.layout.objective', { x: 99, z: 0 }],
    ['undo', 'seats.0.undo.0.stream', undefined],
    ['event', 'draft', null],
    ['event', 'draft.order.0', 2],
    ['event', 'history.0.seats', []],
    ['wave', 'battle', null],
    ['wave', 'fight.fields', []],
    ['wave', `${FIELD}.holders`, []],
    ['wave', `${MACHINE}.id`, 7],
    ['wave', `${MACHINE}.health`, null],
    ['wave', `${MACHINE}.guns`, []],
    ['wave', `${MACHINE}.kit.weapons.0.range.min`, undefined],
    ['wave', `${FIELD}.forces.0.arts.0.needsSight`, undefined],
    ['wave', `${ENEMY}.march.beacon`, 1],
    ['jointDefence', 'fight.wave.fields.0.forces.0.seat', 2],
    ['dealings', 'mixes', [[{ enemy: grunt, count: 1, gate: 1, second: 1, bounty: 0 }]]],
    ['dealings', 'mixes.1.0.gate', 3],
    ['dealings', 'trades.0.to', 0],
    ['dealings', 'trades.0.index', 2],
    ['dealings', 'trades.1.from', 1],
    ['dealings', 'trades.1.declines.0.seat', 3],
    ['dealings', 'seats.0.reserve.seat', 3],
    ['dealings', 'seats.0.gift.by', 3],
    ['dealings', 'seats.0.pieces.0.name', 7],
    ['dealings', 'seats.0.pieces.0.refits.0.slot', 0],
    ['abroad', `${FIELD}.forces.0.reserve.tile`, { x: 99, z: 0 }],
    ['abroad', `${FIELD}.forces.0.reserve.status`, 'lost'],
    ['abroad', 'battle.fields.2.visits.0.unit', 99],
    ['casters', 'fight.fields.0.casters.0', 3],
    ['casters', 'history.0.seats.0.help.0.by', 3],
    ['skirmish prep', 'camps.1.index', 0],
    ['skirmish battle', 'fight', null],
    ['skirmish results', 'report.verdict', undefined],
  ])('%s: %s as %j', (example, path, value) => {
    expect(faultIn(changed(example, path, value))).toBe(path);
  });

  test.each([
    ['prep', 'sites.0.map'],
    ['prep', 'sites.0.families.0'],
    ['prep', 'sites.0.warden'],
    ['second site', 'sites.1.objective'],
    ['second site', 'sites.1.prize'],
    ['route', 'route.sites.2.map'],
    ['lure', 'lure.enemy'],
    ['prizes', 'seats.0.prizes.0'],
    ['bargains', 'seats.0.bargains.0'],
    ['bargain', 'seats.0.bargain.card'],
    ['prep', 'briefing.boss'],
    ['prep', 'briefing.absentFoundry'],
    ['prep', 'hiddenBoss'],
    ['prep', 'wave.groups.0.enemy'],
    ['prep', 'seats.0.doctrine'],
    ['prep', 'seats.0.cards.0'],
    ['prep', 'seats.0.arts.0'],
    ['prep', 'seats.0.signatures.0'],
    ['prep', 'seats.0.pieces.0.of'],
    ['prep', 'seats.0.shop.wares.0.of'],
    ['undo', 'seats.0.undo.0.pieces.0.of'],
    ['doctrine', 'draft.choices.0.id'],
    ['event', 'draft.highlights.0'],
    ['event', 'history.0.seats.0.machines.0.look.id'],
    ['wave', `${MACHINE}.kit.look.blueprint.chassis.part`],
    ['wave', `${MACHINE}.kit.weapons.0.part`],
    ['wave', `${ENEMY}.kit.look.id`],
    ['wave', `${FIELD}.forces.0.arts.0.id`],
    ['dealings', 'mixes.0.0.enemy'],
    ['dealings', 'trades.0.group.salvage'],
    ['dealings', 'seats.0.rack.0.of'],
    ['dealings', 'seats.0.pieces.0.refits.0.part'],
    ['dealings', 'seats.0.wishes.0.of'],
    ['dealings', 'seats.0.gift.ware.of'],
    ['skirmish prep', 'camps.0.builtIn'],
    ['skirmish prep', 'camps.0.army.units.0.blueprint.parts.0.part'],
  ])('%s: %s with an id that the ruleset lacks', (example, path) => {
    const state = changed(example, path, 'no-such');
    expect(() => modeOf(state).restore(ruleset, state)).toThrow(
      new RegExp(`at ${path}: the ruleset has no \\w+ "no-such"`),
    );
  });

  test('a signature machine with a part that the ruleset lacks', () => {
    const id = examples.prep.seats[0].signatures[0].replace('cleaver', 'no-such');
    expect(faultIn(changed('prep', 'seats.0.signatures.0', id))).toBe('seats.0.signatures.0');
  });

  test('a summon that the battle does not hold', () => {
    const summoning = (unit) =>
      changed('wave', `${FIELD}.forces.0.arts.0.steps`, [{ to: 'self', do: [{ act: 'summon', unit }] }]);
    const { id } = ruleset.summons.all.find(
      (each) => !examples.wave.battle.fields[0].summons[`${each.id}@1`],
    );
    expect(faultIn(summoning(id))).toBe(`${FIELD}.summons.${id}@1`);
    expect(faultIn(summoning('no-such'))).toBe(`${FIELD}.forces.0.arts.0.steps.0.do.0.unit`);
  });

  test('a unit that has since been renamed', () => {
    const { of } = examples.prep.seats[0].pieces[0];
    const renamed = editedRuleset((pack) => {
      for (const path of Object.keys(pack).filter((each) => each.startsWith('data/units')))
        for (const unit of pack[path]) if (unit.id === of) unit.id = 'renamed';
    });
    expect(faultIn(structuredClone(examples.prep), MODES.expedition, renamed)).toBe('seats.0.pieces.0.of');
  });

  test('what is no match at all, or one of the other mode', () => {
    expect(faultIn(null, MODES.expedition)).toBe('match');
    expect(faultIn(examples['skirmish prep'], MODES.expedition)).toBe('seats');
    expect(faultIn(examples.prep, MODES.skirmish)).toBe('biome');
  });
});

test('a spoiled match is refused, or else it can be viewed and played on', () => {
  const outcomes = new Set();
  const example = fc.constantFrom(
    'event',
    'undo',
    'route',
    'objective',
    'jointDefence',
    'dealings',
    'abroad',
    'casters',
    'skirmish battle',
  );
  const property = fc.property(example, anyEdits, (name, edits) => {
    const mode = modeOf(examples[name]);
    const state = spoil(examples[name], edits);
    const isAccepted = faultIn(state, mode) === null;
    outcomes.add(isAccepted);
    if (!isAccepted) return;
    const match = mode.restoreUnchecked(ruleset, state);
    for (let tick = 0; tick < 20 && match.pace > 0; tick++) match.advance();
    expect(match.view(0).you).toBe(0);
  });
  fc.assert(property, { seed: 15, numRuns: 80, endOnFailure: true });
  expect(outcomes.size).toBe(2);
});
