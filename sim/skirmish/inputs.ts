/** All that changes a Skirmish, apart from time. A refusal changes nothing. */
import { sameTile } from '../board/tile.ts';
import { control } from '../expedition/fights/controls.ts';
import type { Command } from '../api/commands.ts';
import type { Input } from '../api/input.ts';
import type { Refusal } from '../validation/refusal.ts';
import { faultsOfArmy, START_ZONE, type Army } from '../workshop/army.ts';
import { proceed, type Camp, type Skirmish } from './match.ts';

export function applyToSkirmish(match: Skirmish, input: Input): Refusal | null {
  const camp = match.camps[input.seat];
  if (!camp || input.type === 'closeSeat') return { code: 'noSeat' };
  if (input.type === 'handOver') {
    camp.kind = input.kind;
    camp.name = input.name;
  } else {
    const refusal = handle(match, camp, input.command);
    if (refusal) return refusal;
  }
  proceed(match);
  return null;
}

function handle(match: Skirmish, camp: Camp, command: Command): Refusal | null {
  const inPlacement = (action: () => Refusal | null): Refusal | null => {
    if (match.phase !== 'prep') return { code: 'wrongPhase' };
    return camp.ready ? { code: 'alreadyReady' } : action();
  };

  switch (command.type) {
    case 'muster':
      return inPlacement(() => muster(match, camp, command.army));
    case 'deploy':
      return inPlacement(() => deploy(camp, command));
    case 'ready':
      if (match.phase === 'battle') return { code: 'wrongPhase' };
      if (camp.army.units.length === 0) return { code: 'emptyArmy' };
      camp.ready = command.ready;
      return null;
    case 'orderMove':
    case 'orderArt':
    case 'pause':
    case 'speed':
    case 'skipBattle':
      return control(match, camp, command);
    default:
      return { code: 'wrongPhase' };
  }
}

/** An army carries no cost: the match works it out. */
function muster({ ruleset, caps }: Skirmish, camp: Camp, army: Army): Refusal | null {
  const [fault] = faultsOfArmy(ruleset, army, caps);
  if (!fault) {
    camp.army = army;
    camp.builtIn = null;
    return null;
  }
  if ('unit' in fault) return { code: 'unbuildable', values: { number: fault.unit + 1 } };
  return 'over' in fault
    ? { code: fault.fault, values: { over: fault.over, cap: fault.cap } }
    : { code: fault.fault };
}

/** Its tile and facing are the formation's, so they read the same for both sides. Whoever stands there swaps. */
function deploy(
  camp: Camp,
  { piece, tile, facing = 'east' }: Extract<Command, { type: 'deploy' }>,
): Refusal | null {
  const moved = camp.army.units[piece - 1];
  if (!moved) return { code: 'noSuchPiece' };
  if (tile.x >= START_ZONE.width || tile.z >= START_ZONE.depth) return { code: 'offBoard' };
  const units = camp.army.units.map((unit) => {
    if (unit === moved) return { ...unit, tile, facing };
    return sameTile(unit.tile, tile) ? { ...unit, tile: moved.tile } : unit;
  });
  camp.army = { ...camp.army, units };
  return null;
}
