/** What the browser tests take from the game's own code. They get it through `loadStaging`. */
export * from '../sim/replay/recordings.ts';
export * from '../support/actEnd.ts';
export * from '../support/changedPack.ts';
export * from '../support/lastAssault.ts';
export * from './gamepadRun.ts';
export * from './entrance.ts';
export * from './lastStand.ts';
export * from './lateBattles.ts';
export * from './objective.ts';
export * from './pacedHost.ts';
export * from './packRooms.ts';
export * from './refits.ts';
export * from './seeds.ts';
export * from './support/stagedHost.ts';
export * from './teamPreps.ts';
export * from './twistedRuns.ts';
export * from './twoNetworks.ts';
