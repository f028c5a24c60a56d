/** The one filter between a Skirmish and a member. In placement an army is seen by its own player alone. */
import type { Inspected } from '../api/subject.ts';
import { createBattle } from '../battle/create.ts';
import { inspectUnit, unitOfPiece } from '../battle/view/inspect.ts';
import { deadlineOf } from '../expedition/clock.ts';
import { at } from '../lookup.ts';
import { TICKS_PER_SECOND } from '../measures.ts';
import type { UnitCard } from '../battle/view/unitCard.ts';
import type { SkirmishSeatView, SkirmishView } from '../api/skirmishView.ts';
import type { Piece } from '../api/expeditionView.ts';
import { costOfArmy, type ArmyUnit } from '../workshop/army.ts';
import { boutSpec } from './field.ts';
import { isReady, type Camp, type Skirmish } from './match.ts';

export function skirmishViewOf(match: Skirmish, you: number | null): SkirmishView {
  const { seed, biome, layout, caps, orders, alone, phase, bout, speed, fight, battle, report } = match;
  const isFighting = fight && battle;
  return {
    you,
    seed,
    biome,
    caps,
    orders,
    alone,
    phase,
    bout,
    deadline: deadlineOf(match),
    seats: match.camps.map((camp) => campViewOf(match, camp, you)),
    own: null,
    battle: isFighting && {
      id: bout,
      kind: 'wave',
      fields: [{ layout, seats: [0, 1] }],
      limit: battle.limit,
      paused: fight.paused,
      speed,
      skipping: fight.skipping,
    },
    centre: isFighting && {
      holder: fight.holder,
      seconds: at(battle.fields, 0).teams.map(({ centreTicks }) =>
        Math.floor(centreTicks / TICKS_PER_SECOND),
      ),
    },
    report,
  };
}

function campViewOf(
  { ruleset, phase, layout, orders }: Skirmish,
  camp: Camp,
  you: number | null,
): SkirmishSeatView {
  const { index, name, kind, army, builtIn, wins } = camp;
  const isShown = army.units.length > 0 && (phase !== 'prep' || you === index);
  return {
    seat: index,
    name,
    kind,
    wins,
    // A player's changes with their army, so it would tell the rival whether they kept the one that they were lent.
    builtIn: isShown || kind === 'bot' ? builtIn : null,
    ready: isReady(camp),
    army: isShown ? { name: army.name, cost: costOfArmy(ruleset, army) } : null,
    pieces: isShown ? army.units.map(pieceOf) : [],
    arts: orders ? ruleset.workshop.skirmish.arts : [],
    layout,
    wave: { groups: [], boss: null, openGates: [] },
    doctrine: null,
    cards: [],
  };
}

function pieceOf({ tile, facing, ...design }: ArmyUnit, index: number): Piece {
  const { part, level } = design.blueprint.chassis;
  const place = { on: 'board', tile, facing } as const;
  return { kind: 'unit', id: index + 1, of: part, level, design, place, items: [], paid: 0 };
}

/** In placement a card is of the player's own army standing alone, so that it gives nothing away. */
export function skirmishCardOf(match: Skirmish, subject: Inspected, you: number | null): UnitCard | null {
  if (subject.kind === 'fighter') return match.battle && inspectUnit(match.battle, 0, subject.unit);
  if (subject.kind !== 'piece') return null;
  const [blue, red] = match.camps;
  const seen = ({ index, army }: Camp) => (index === you ? army : { ...army, units: [] });
  const battle =
    match.battle ??
    createBattle(
      match.ruleset,
      boutSpec(match.ruleset, match.seed, match.layout, [seen(blue), seen(red)], false),
    );
  const found = unitOfPiece(battle, subject.seat, subject.piece);
  return found && inspectUnit(battle, found.field, found.unit);
}
