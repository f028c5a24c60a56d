/** Which packs a room plays with, and what follows when they change. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { RoomOptions } from '../../../sim/api/options.ts';
import { InvalidStateError } from '../../../sim/match/invalidState.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { objectionToSignatures } from '../../../sim/workshop/signature.ts';
import type { Room } from './room.ts';

/** A daily, a challenge code and a drawn trial are the same for everyone, so they have none. */
export function packsAskedFor(
  { mode, daily, scoreToBeat, drawn, packs }: RoomOptions,
  byDefault: string[] = [],
): string[] {
  const isChallenge = mode === 'expedition' && (daily !== undefined || scoreToBeat !== undefined);
  return isChallenge || drawn ? [] : (packs ?? byDefault);
}

/** The options name the ruleset's packs, the needed ones too. */
export function withPacksOf(ruleset: Ruleset, { packs: _, ...options }: RoomOptions): RoomOptions {
  return { ...options, ...(ruleset.packs.length > 0 && { packs: ruleset.packs.map(({ id }) => id) }) };
}

/** Without whatever they name that the ruleset lacks. */
export function fitOptions(ruleset: Ruleset, options: RoomOptions): RoomOptions {
  const { doctrine, rival, twists, trial, ...rest } = withPacksOf(ruleset, options);
  return {
    ...rest,
    ...(!Object.hasOwn(ruleset.expedition.lengths, options.length) && { length: 'short' }),
    ...(doctrine && { doctrine: ruleset.doctrines.find(doctrine)?.id ?? ruleset.expedition.defaultDoctrine }),
    ...(twists && { twists: twists.filter((id) => ruleset.twists.find(id)) }),
    ...(rival && ruleset.armies.find(rival) && { rival }),
    ...(trial && ruleset.trials.find(trial) && { trial }),
  };
}

/** Ready was for the old rules, so it is taken back. */
export function changeLobbyRuleset(room: Room, ruleset: Ruleset): void {
  const { roster } = room;
  const isOther = ruleset.id !== room.lobbyRuleset.id;
  room.lobbyRuleset = ruleset;
  roster.options = fitOptions(ruleset, roster.options);
  for (const member of roster.members) {
    member.signatures &&= member.signatures.filter((machine) => !objectionToSignatures(ruleset, [machine]));
    if (isOther) member.ready = false;
  }
}

/** A lobby takes its packs as they are now. If one has gone or broken, it has none. */
export function renewLobbyRuleset(room: Room): void {
  const renewed = room.packs.rulesetWith(room.roster.options.packs ?? []);
  changeLobbyRuleset(room, renewed.ok ? renewed.data : room.packs.base);
}

/** For a pack's maker: a solo Expedition goes on under its packs as they are now, and any other match starts again. */
export function reloadPacksOfRun(room: Room): NetRefusal | null {
  const { roster, run } = room;
  if (!run || (run.match.progress.isOver && !roster.options.trial)) return { code: 'noMatch' };
  if (roster.shared) return { code: 'lobbyOnly' };
  const renewed = room.packs.rulesetWith(roster.options.packs ?? []);
  if (!renewed.ok) return renewed.refusal;
  if (renewed.data.id === room.ruleset.id) return null;

  const { mode, trial } = roster.options;
  if (trial !== undefined && !renewed.data.trials.find(trial)) return doesNotFit('trial');
  try {
    if (mode === 'expedition' && trial === undefined) room.carryOnUnder(renewed.data, run);
    else room.endRun();
  } catch (error) {
    if (error instanceof InvalidStateError) return doesNotFit(error.field);
    throw error;
  }
  changeLobbyRuleset(room, renewed.data);
  if (!room.run) room.start();
  return null;
}

function doesNotFit(field: string): NetRefusal {
  return { code: 'packDoesNotFit', values: { field } };
}
