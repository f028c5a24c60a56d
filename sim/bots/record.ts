import { expeditionMatch } from '../match/expedition.ts';
import type { Recording, Replay } from '../protocol/replay.ts';
import { record, replayOf, startRecording } from '../replay/recording.ts';
import { botSeats, playExpedition, type Played, type PlayOptions } from './play.ts';

/** Bots play an Expedition, and it is recorded as a host would record it. */
export function recordExpedition(
  options: Omit<PlayOptions, 'doctrine' | 'onTick' | 'onCommand'>,
  startedAt: number,
): Played & { recording: Recording; replay: Replay } {
  const { seed, difficulty, length, players } = options;
  const recording = startRecording(
    { options: { mode: 'expedition', seed, difficulty, length, timers: false }, seats: botSeats(players) },
    startedAt,
  );
  const played = playExpedition({
    ...options,
    onTick: (state) => record(recording.tape, expeditionMatch(state)),
    onCommand: (state, seat, command) =>
      record(recording.tape, expeditionMatch(state), { type: 'command', seat, command }),
  });
  return { ...played, recording, replay: replayOf(recording, expeditionMatch(played.match)) };
}
