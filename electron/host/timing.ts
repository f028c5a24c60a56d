export interface Timing {
  /** How many times faster than real time matches run. */
  speed: number;
  /** A link is dead once a heartbeat has gone unanswered, so within the sum of these two. */
  heartbeatMs: number;
  heartbeatTimeoutMs: number;
  /** A bot stands in for a player who has been away this long, once the round has changed. It covers a reload. */
  briefAbsenceMs: number;
  /** After this it stands in whatever the round, and a place in the lobby or among the spectators is freed. */
  longAbsenceMs: number;
  /** A room with no human for this long is saved and unloaded. */
  idleMs: number;
  /** How long after a failed write it is tried again. */
  retrySaveMs: number;
  /** How often the packs that `--pack` named are looked at for changes. */
  watchPacksMs: number;
}

export const REAL_TIMING: Timing = {
  speed: 1,
  heartbeatMs: 2000,
  heartbeatTimeoutMs: 7000,
  briefAbsenceMs: 15_000,
  longAbsenceMs: 120_000,
  idleMs: 600_000,
  retrySaveMs: 2000,
  watchPacksMs: 300,
};
