import type { Ruleset } from '../../content/ruleset.ts';
import { choicesOf, runSetupOf } from '../challenge/setup.ts';
import { expeditionMatch } from '../match/expedition.ts';
import type { Recording, Replay } from './format.ts';
import { record, replayOf, startRecording } from './recording.ts';
import { botSeats, playExpedition, type Played, type PlayOptions } from '../bots/play.ts';

/** Bots play an Expedition, and it is recorded as a host would record it. */
export function recordExpedition(
  ruleset: Ruleset,
  options: Omit<PlayOptions, 'doctrine' | 'onTick' | 'onCommand'>,
  startedAt: number,
): Played & { recording: Recording; replay: Replay } {
  const choices = choicesOf(runSetupOf(ruleset, options));
  const recording = startRecording(
    ruleset,
    { options: { mode: 'expedition', ...choices, timers: false }, seats: botSeats(options.players) },
    startedAt,
  );
  const played = playExpedition(ruleset, {
    ...options,
    onTick: (state) => record(recording.tape, expeditionMatch(state)),
    onCommand: (state, seat, command) =>
      record(recording.tape, expeditionMatch(state), { type: 'command', seat, command }),
  });
  return { ...played, recording, replay: replayOf(recording, expeditionMatch(played.match)) };
}
