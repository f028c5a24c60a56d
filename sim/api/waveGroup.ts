import type { WaveRole } from '../blueprint/kit.ts';

export interface WaveGroup {
  enemy: string;
  count: number;
  gate: number;
  /** When its first member spawns. */
  second: number;
  /** The seconds between its members, if not the usual. */
  gap?: number | undefined;
  bounty: number;
  role?: WaveRole | undefined;
  /** The percent of its usual health that sizes it to this wave. */
  scale?: number | undefined;
  /** The part that its first member carries. */
  salvage?: string | undefined;
  /** The seat that handed it over. Its leaks are outside the cap. */
  from?: number | undefined;
}
