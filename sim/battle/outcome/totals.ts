import type { MachineOutcome, Tally } from './outcome.ts';
import { addTally } from './buildOutcome.ts';
import { emptyTally } from '../units/units.ts';

/** What one seat did in a battle. The commander is null if the seat did not fight. */
export interface Deeds {
  machines: MachineOutcome[];
  commander: Tally | null;
}

export function totalOf({ machines, commander }: Deeds): Tally {
  return machines.reduce<Tally>(addTally, commander ?? emptyTally());
}
