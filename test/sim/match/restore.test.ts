import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { firstReleaseRuleset } from '../../../content/releases/firstRelease.ts';
import { hashState } from '../../../sim/hash.ts';
import { InvalidStateError } from '../../../sim/match/invalidState.ts';
import { MODES } from '../../../sim/match/modes.ts';
import { anyEdits, spoil } from '../../fuzz/damage.ts';
import { editedRuleset, ruleset } from '../../support/ruleset.ts';
import { play, recruits } from '../expedition/table.ts';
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
function featuresOf({ camps, seats = [], phase, fight, battle }) {
  const fields = battle?.fields ?? [];
  const units = fields.flatMap(({ teams }) => teams.flatMap((team) => team.units));
  const features = {
    [phase]: true,
    [fight?.kind ?? 'battle']: battle?.tick > 100,
    undo: seats[0]?.undo.length > 1,
    marks: fields.some(({ teams }) => teams.some(({ marks }) => marks.length > 0)),
    wreck: units.some(({ wreck }) => wreck),
    signature: units.some(({ kit }) => kit.look.id.endsWith('Half/Pint')),
  };
  return Object.keys(features)
    .filter((feature) => features[feature])
    .map((feature) => (camps ? `skirmish ${feature}` : feature));
}

/** The first state with each feature, and one from each chapter of each match. */
const [examples, chapters] = [{}, []];

function collect(match) {
  let chapter = '';
  for (const steps = playOut(match); !steps.next().done;) {
    for (const feature of featuresOf(match.state)) examples[feature] ??= saved(match);
    if (match.progress.chapter === chapter || match.battle?.state.tick < 150) continue;
    chapter = match.progress.chapter;
    chapters.push(saved(match));
  }
}

beforeAll(() => {
  // One strong seat and life to spare take random bots through joint defences to the boss.
  const team = startExpedition('restore', 2, { doctrine: ruleset.expedition.defaultDoctrine });
  const strong = play(team.state);
  for (const of of recruits().slice(-6))
    strong.piece(strong.grant(of, 3)).place = { on: 'board', tile: { x: 1, z: 0 }, facing: 'east' };
  strong.layOut();
  for (const seat of team.state.seats) Object.assign(seat, { life: 900, maxLife: 900, credits: 30 });
  for (const match of [team, startExpedition('alone', 1, { difficulty: 'brutal' }), startSkirmish('restore')])
    collect(match);
});

describe('a saved match is accepted, and keeps its hash', () => {
  test('in every phase and kind of battle', () => {
    const phases = ['briefing', 'doctrine', 'event', 'prep', 'results'];
    const skirmish = ['prep', 'battle', 'results'].map((phase) => `skirmish ${phase}`);
    const others = ['wave', 'jointDefence', 'assault', 'undo', 'marks', 'wreck', 'signature'];
    expect(Object.keys(examples)).toEqual(expect.arrayContaining([...phases, ...skirmish, ...others]));
    for (const state of [...Object.values(examples), ...chapters]) expectAccepted(structuredClone(state));
  });

  test('as earlier releases stored it', async () => {
    const released = await firstReleaseRuleset();
    const files = ['test/fixtures/release-0.1.0/data', 'test/electron/host/fixtures']
      .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
      .filter((file) => /runs[\\/][^\\/]+\.json(?!l)/.test(file));
    expect(files.length).toBeGreaterThanOrEqual(17);
    for (const file of files) expectAccepted(JSON.parse(readFileSync(file, 'utf8')).data.match, released);
  });
});

describe('a saved match is refused by the name of its faulty field', () => {
  const FIELD = 'battle.fields.0';
  const MACHINE = `${FIELD}.teams.0.units.0`;
  const ENEMY = `${FIELD}.teams.1.units.0`;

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
    ['skirmish prep', 'camps.1.index', 0],
    ['skirmish battle', 'fight', null],
    ['skirmish results', 'report.verdict', undefined],
  ])('%s: %s as %j', (example, path, value) => {
    expect(faultIn(changed(example, path, value))).toBe(path);
  });

  test.each([
    ['prep', 'briefing.map'],
    ['prep', 'briefing.families.0'],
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
  const example = fc.constantFrom('event', 'undo', 'jointDefence', 'skirmish battle');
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
  fc.assert(property, { seed: 15, numRuns: 60, endOnFailure: true });
  expect(outcomes.size).toBe(2);
});
