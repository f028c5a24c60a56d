/** What the screens may ask of the host in any match. Each answer is a refusal, or null if it was done. */
import type { Command } from '../../sim/api/commands.ts';
import type { RoomOptions, RunChoices } from '../../sim/api/options.ts';
import type { Answer } from '../../sim/validation/refusal.ts';
import type { SignatureMachine } from '../../sim/workshop/signature.ts';
import { oneAtATime } from '../oneAtATime.ts';
import { noteAccepted } from '../store/accepted.ts';
import { showMeasurements, useConnection, type SavedRun } from '../store/connection.ts';
import { useInteraction } from '../store/interaction.ts';
import { showSeat } from '../store/matchFeeds.ts';
import { followInvitations } from './invitation.ts';
import { askHome, askRoom, enter, goOut, openHomeLink, refreshSaves, roomLink, wanted } from './links.ts';
import { ticketsAt } from './tickets.ts';
import { FIRST_OPTIONS } from './together.ts';

export function connect(): void {
  followInvitations();
  openHomeLink();
  useInteraction.subscribe(({ selected }, before) => {
    if (selected !== before.selected) void askRoom({ type: 'inspect', subject: selected });
  });
}

/** By the time that it is answered, the stores show what the command did. */
export async function send(command: Command): Promise<Answer> {
  const link = roomLink();
  if (!link) return { code: 'offline' };
  const refusal = await link.command(command);
  if (!refusal) noteAccepted(command);
  return refusal;
}

export type SoloOptions = Partial<
  RunChoices & Pick<RoomOptions, 'doctrine' | 'trial' | 'drawn' | 'packs'>
> & {
  name: string;
  /** Teammates, up to three. */
  bots?: number;
  signatures?: SignatureMachine[];
};

export function startSolo({
  name,
  bots = 0,
  difficulty = 'normal',
  length = 'full',
  seed = '',
  signatures,
  ...rest
}: SoloOptions): Promise<Answer> {
  const options = { mode: 'expedition', difficulty, length, seed, ...rest, timers: false } as const;
  return enter(null, { type: 'startSolo', name, bots, options, signatures });
}

/** Against a built-in army. The player's own is mustered once the match has begun. */
export const startSkirmish = oneAtATime((name: string, rival: string, packs?: string[]) =>
  enter(null, {
    type: 'startSolo',
    name,
    bots: 1,
    options: { ...FIRST_OPTIONS, mode: 'skirmish', rival, packs },
  }),
);

/** `name` is for an owner who has no place in the run yet. */
export async function continueRun({ id, origin }: SavedRun, name?: string): Promise<Answer> {
  if (!origin && useConnection.getState().isOwner) return enter(null, { type: 'continue', code: id, name });
  const ticket = (await ticketsAt(origin ?? null)).find(({ code }) => code === id);
  return ticket ? enter(ticket.origin, { type: 'rejoin', ticket }) : { code: 'seatLost' };
}

export const deleteSave = (id: string) => changeSave('deleteSave', id);
export const undeleteSave = (id: string) => changeSave('undeleteSave', id);

async function changeSave(type: 'deleteSave' | 'undeleteSave', code: string): Promise<Answer> {
  const refusal = await askHome({ type, code, tickets: await ticketsAt(null) });
  await refreshSaves();
  return refusal;
}

/** Goes back to the title. A run that is not over keeps the seat, and can be continued. */
export function leaveRoom(): Promise<void> {
  return goOut('leave');
}

/** Gives the seat up for good. With the last human gone, the run is deleted. */
export function quitRun(): Promise<void> {
  return goOut('quit');
}

export function watchSeat(seat: number): void {
  showSeat(seat);
  void askRoom({ type: 'watch', seat });
}

/** Keeps the connection's `debug` and `bytesPerSecond` measured until the returned function is called. */
export function watchDebug(): () => void {
  const ask = (on: boolean) => {
    wanted.debug = on;
    void askRoom({ type: 'debug', on });
  };
  const received = () => roomLink()?.bytesReceived ?? 0;
  let last = { bytes: received(), at: performance.now() };
  const meter = setInterval(() => {
    const now = { bytes: received(), at: performance.now() };
    const bytesPerSecond = Math.round((Math.max(0, now.bytes - last.bytes) * 1000) / (now.at - last.at));
    showMeasurements({ bytesPerSecond });
    last = now;
  }, 1000);
  ask(true);
  return () => {
    clearInterval(meter);
    ask(false);
  };
}
