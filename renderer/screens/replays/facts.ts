/** A replay's summary in words. It may come from other rules, so a word that the catalogue lacks stands as it is. */
import type { Cover, Summary } from '../../../sim/protocol/replay.ts';
import { i18n, t } from '../../text/i18n.ts';
import { replayText } from '../../text/replay.ts';

export function wordFor(key: string, id: string): string {
  return i18n.exists(key) ? t(key) : id;
}

export function outcomeText({ outcome, round, rounds, seats }: Summary): string {
  const score = seats.map(({ wins }) => wins).join(' : ');
  return replayText(`outcomes.${outcome}`, { round, rounds, score });
}

export function factsOf({ startedAt, summary: { mode, difficulty, seed } }: Cover): string {
  return [
    new Date(startedAt).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' }),
    wordFor(`replay:modes.${mode}`, mode),
    ...(difficulty === null ? [] : [wordFor(`ui:difficulties.${difficulty}.name`, difficulty)]),
    replayText('list.seed', { seed }),
  ].join(' · ');
}
