/** Past any of these, the answer is a refusal that names it. */
export const LIMITS = {
  messageBytes: 256_000,
  requestsPerSecond: 60,
  nameLength: 32,
  passcodeLength: 32,
  seedLength: 32,
  chatLength: 280,
  documentBytes: 8_000_000,
  /** Of a document's objects and lists: how deep, and how many. */
  nesting: 100,
  branches: 400_000,
  /** Of a ruleset's files, unpacked. */
  rulesetBytes: 2_000_000,
  /** Of a pack: its zip, its JSON, its files and folders, and the entries in its data. */
  packBytes: 4_000_000,
  packUnpackedBytes: 1_000_000,
  packFiles: 1000,
  packEntries: 1000,
  /** Of a pack's JSON: how deep, and how many numbers, strings, lists and objects. */
  packNesting: 32,
  packValues: 100_000,
  /** In one ruleset. */
  packs: 16,
  settingsLength: 64_000,
  codeLength: 10_000,
  armyUnits: 64,
  signatures: 2,
  /** That a run chooses, beside those of its step. */
  twists: 3,
  score: 999_999,
  seats: 4,
  spectators: 8,
  rooms: 64,
  replayHours: 12,
  replayCommands: 50_000,
  /** Of one match, in equal shares for its seats. Within them its save and its replay can always be read. */
  runCommands: 40_000,
  runCommandBytes: 4_000_000,
  savedRuns: 1000,
  /** In the data folder. */
  installedPacks: 100,
  /** On a dedicated host, for each address. */
  roomsPerVisitor: 16,
  savedRunsPerVisitor: 32,
  sockets: 512,
  /** Of a player's record. */
  recordRuns: 2500,
  recordTrials: 1000,
  /** On a host: finished runs that their players have not come back for. */
  unclaimedRuns: 500,
} as const;
