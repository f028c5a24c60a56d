import { scenery } from '../../../assets/scenery.ts';
import type { Feat } from '../../../content/schema/feats.ts';
import { modelOfStructure } from '../../models/model.ts';
import { ModelPortrait, Portrait } from '../../models/Portrait.tsx';
import { sampleLook } from './looks.ts';

export function RewardPortrait({ feat: { unlocks }, size }: { feat: Feat; size: number }) {
  if (unlocks.kind === 'livery') return <Portrait look={sampleLook()} livery={unlocks} size={size} />;
  return <ModelPortrait model={modelOfStructure(unlocks.shape, unlocks.paints)} size={size} />;
}

/** What a player has who has chosen no reward. */
export function StockPortrait({ kind, size }: { kind: Feat['unlocks']['kind']; size: number }) {
  if (kind === 'livery') return <Portrait look={sampleLook()} size={size} />;
  return <ModelPortrait model={modelOfStructure('beacon', scenery.landmarks.beacon)} size={size} />;
}
