import type { RoundFought } from '../../../sim/expedition/queries/rounds.ts';

/** `rescued`: teammates stopped every leak. `covered`: some got through, and teammates lost the life. */
export type Verdict = 'held' | 'rescued' | 'covered' | 'leaked';

export function verdictOf({ lost, leaks, rescued }: RoundFought): Verdict {
  if (lost > 0) return 'leaked';
  if (leaks.length > 0) return 'covered';
  return rescued > 0 ? 'rescued' : 'held';
}

/** Against a wave, life that is lost with no leak of one's own went to the leaks of a teammate at 0. */
export function paidForTeammate({ kind, lost, leaks }: RoundFought): boolean {
  return kind === 'wave' && lost > 0 && leaks.length === 0;
}

export const VERDICT_COLOURS: Record<Verdict, string> = {
  held: 'var(--mint)',
  rescued: 'var(--gold)',
  covered: 'var(--red)',
  leaked: 'var(--red)',
};
