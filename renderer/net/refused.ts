import type { NetRefusal } from '../../sim/validation/netRefusal.ts';

/** A refusal, thrown by the page's storage. */
export class Refused extends Error {
  constructor(readonly refusal: NetRefusal) {
    super(refusal.code);
  }
}

/** Any other error, such as a browser's full storage, becomes the cause of the `otherwise` refusal. */
export function refusalOf(error: unknown, otherwise: 'readFailed' | 'writeFailed'): NetRefusal {
  return error instanceof Refused ? error.refusal : { code: otherwise, values: { cause: String(error) } };
}
