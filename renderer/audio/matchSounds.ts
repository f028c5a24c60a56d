/** The sounds and the music of a match outside its battles, as pure functions of what the host says. */
import type { InterfaceSound } from '../../assets/sounds/index.ts';
import { DANGERS, type Danger } from '../../content/schema/sounds.ts';
import type { Biome } from '../../content/schema/terms.ts';
import { toTicks } from '../../sim/measures.ts';
import type { Command } from '../../sim/api/commands.ts';
import type { SkirmishView } from '../../sim/api/skirmishView.ts';
import type { ExpeditionView, SeatView } from '../../sim/api/expeditionView.ts';
import { teamNewsOf } from '../hud/team/news.ts';
import type { Cue } from './MusicPlayer.ts';

type Mood = 'title' | 'prep' | 'battle' | 'boss' | 'victory' | 'defeat';

interface Views {
  view: ExpeditionView | null;
  skirmish: SkirmishView | null;
}

/** For a command that the host has accepted. The others have only the click of their button. */
export const COMMAND_SOUNDS: Partial<Record<Command['type'], InterfaceSound>> = {
  buy: 'buy',
  sell: 'sell',
  reroll: 'reroll',
  freeze: 'freeze',
  upgrade: 'upgrade',
  undo: 'undo',
  pick: 'pick',
  takeReward: 'pick',
  vote: 'pick',
  lure: 'order',
  deploy: 'deploy',
  bench: 'bench',
  give: 'bench',
  offerGroup: 'order',
  takeGroup: 'agreed',
  setReserve: 'deploy',
  sendReserve: 'order',
  equip: 'equip',
  refit: 'refit',
  removeRefit: 'bench',
  reshape: 'reshape',
  orderMove: 'order',
  ready: 'ready',
};

const FANFARES: Partial<Record<Mood, InterfaceSound>> = {
  battle: 'battle',
  boss: 'boss',
  victory: 'victory',
  defeat: 'defeat',
};

const COUNTED_TICKS = toTicks(5);

function moodOf({ view, skirmish }: Views): Mood {
  if (view?.results) return view.results.won ? 'victory' : 'defeat';
  if (view?.battle) return isPeak(view) ? 'boss' : 'battle';
  if (skirmish?.phase === 'battle') return 'battle';
  if (skirmish?.report) {
    const isBeaten = skirmish.you !== null && skirmish.report.verdict.winner === 1 - skirmish.you;
    return isBeaten ? 'defeat' : 'victory';
  }
  return view || skirmish ? 'prep' : 'title';
}

/** A biome's one score goes on from prep into battle. `danger` is that of the battle on screen. */
export function cueOf(views: Views, biome: Biome, danger: Danger): Cue {
  const mood = moodOf(views);
  const score = mood === 'prep' || mood === 'battle' ? biome : mood;
  return { score, danger: mood === 'battle' || mood === 'boss' ? danger : DANGERS.calm };
}

/** A round with a boss or a warden, its joint defence included. */
function isPeak({ battle, seats }: ExpeditionView): boolean {
  if (battle?.kind === 'assault' || battle?.kind === 'core') return true;
  return seats.some(({ wave }) => wave.groups.some(({ role }) => role === 'warden'));
}

/** Arriving in a match is no change, so nothing that happened before it is heard. */
export function soundsOfChange(before: Views, after: Views): InterfaceSound[] {
  if (!(before.view && after.view) && !(before.skirmish && after.skirmish)) return [];
  const fanfare = moodOf(before) === moodOf(after) ? undefined : FANFARES[moodOf(after)];
  if (fanfare) return [fanfare];
  return before.view && after.view ? soundsOfRun(before.view, after.view) : [];
}

function soundsOfRun(before: ExpeditionView, after: ExpeditionView): InterfaceSound[] {
  const { you, deadline } = after;
  const [was, is] = you === null ? [] : [before.seats[you], after.seats[you]];
  if (!was || !is) return [];
  if (after.own?.bargains.length && !before.own?.bargains.length && before.phase !== 'prep')
    return ['lastStand'];
  if (before.battle && !after.battle) return [is.life < was.life ? 'breached' : 'held'];

  const heard: InterfaceSound[] = [...new Set(teamNewsOf(before, after).map(({ tone }) => tone))];
  if (hasMerged(was, is)) heard.push('merge');
  if (!after.battle && stepsOf(is) > stepsOf(was)) heard.push('bond');
  if (!after.alone && after.draft?.order[0] === you && before.draft?.order[0] !== you) heard.push('yourTurn');
  const isRunningOut = deadline !== null && deadline !== before.deadline && deadline <= COUNTED_TICKS;
  if (isRunningOut && !after.battle && !is.ready) heard.push('countdown');
  return heard;
}

function hasMerged(was: SeatView, is: SeatView): boolean {
  const count = ({ pieces }: SeatView, of: string, level: number) =>
    pieces.filter((piece) => piece.kind !== 'summon' && piece.of === of && piece.level === level).length;
  return is.pieces.some(
    ({ of, level }) =>
      count(is, of, level) > count(was, of, level) && count(is, of, level - 1) < count(was, of, level - 1),
  );
}

function stepsOf({ bonds }: SeatView): number {
  return bonds.reduce((sum, { steps }) => sum + steps, 0);
}
