/** Thrown by `Mode.restore` for a state that the match could not be played on from. */
export class InvalidStateError extends Error {
  /** The path to the first fault, such as `seats.0.pieces.3.of`. */
  readonly field: string;

  constructor(field: string, reason: string) {
    super(`The saved match is invalid at ${field}: ${reason}`);
    this.field = field;
  }
}
