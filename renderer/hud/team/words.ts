import type { SeatView } from '../../../sim/api/expeditionView.ts';
import type { WaveGroup } from '../../../sim/api/waveGroup.ts';
import { findUnit } from '../../../sim/expedition/pieces/holdings.ts';
import { kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf, nameOfLook } from '../../text/describe/index.ts';
import { teamText } from '../../text/teamwork.ts';

export function nameOfGroup({ enemy, count }: WaveGroup): string {
  return teamText('group', { enemy: nameOf('enemy', enemy), size: count });
}

export function nameOfMachine({ pieces }: SeatView, piece: number): string {
  const unit = findUnit(pieces, piece);
  return unit ? nameOfLook(kitOfPiece(shownRuleset(), unit).look) : '';
}
