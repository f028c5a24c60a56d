import type { RoomOptions } from '../api/options.ts';
import { expeditionMode } from './expedition.ts';
import type { Mode } from './match.ts';
import { skirmishMode } from './skirmish.ts';

export const MODES: Record<RoomOptions['mode'], Mode> = {
  expedition: expeditionMode,
  skirmish: skirmishMode,
};
