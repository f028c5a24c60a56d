/** The answers that a member's commands got, so that one that is sent again is answered and not applied. */
import { z } from 'zod';
import { netRefusalSchema } from '../../../sim/validation/netRefusal.ts';
import type { Answer } from '../../../sim/validation/refusal.ts';

const ANSWERS_KEPT = 64;

const answerSchema = netRefusalSchema.extend({ code: z.string() }).nullable();

export const ledgerSchema = z.object({
  recent: z.array(z.tuple([z.int(), answerSchema])),
  /** An id up to this one may have been applied, so it never is again. */
  forgotten: z.int(),
});
export type Ledger = z.infer<typeof ledgerSchema>;

export function emptyLedger(): Ledger {
  return { recent: [], forgotten: 0 };
}

export function answerOnce(ledger: Ledger, id: number, apply: () => Answer): Answer {
  const known = ledger.recent.find(([answered]) => answered === id);
  if (known) return known[1];
  if (id <= ledger.forgotten) return { code: 'staleCommand' };
  const answer = apply();
  note(ledger, id, answer);
  return answer;
}

export function note(ledger: Ledger, id: number, answer: Answer): void {
  ledger.recent.push([id, answer]);
  const [oldest] = ledger.recent.length > ANSWERS_KEPT ? (ledger.recent.shift() ?? []) : [];
  ledger.forgotten = Math.max(ledger.forgotten, oldest ?? 0);
}

/** Whether any command of theirs may have been applied. */
export function hasActed({ recent, forgotten }: Ledger): boolean {
  return forgotten > 0 || recent.some(([, answer]) => answer === null);
}

export function lastId({ recent, forgotten }: Ledger): number {
  return Math.max(forgotten, ...recent.map(([id]) => id));
}
