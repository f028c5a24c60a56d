/** The screens that are fetched together once the title is left. */
export { LobbyScreen } from './lobby/LobbyScreen.tsx';
export { PacksDialog } from './packs/PacksDialog.tsx';
export { RecordDialog } from './record/RecordDialog.tsx';
export { ReplaysDialog } from './replays/ReplaysDialog.tsx';
export { ResultsDialog } from './replays/ResultsDialog.tsx';
export { ResultsScreen } from './results/ResultsScreen.tsx';
export { RoomDialog } from './room/RoomDialog.tsx';
export { SkirmishSetup } from './skirmish/Setup.tsx';
export { TrialResult } from './trials/TrialResult.tsx';
export { TrialsScreen } from './trials/TrialsScreen.tsx';
export { Workshop } from './workshop/Workshop.tsx';
export { ChallengesDialog } from './title/ChallengesDialog.tsx';
export { NewRunDialog } from './title/NewRunDialog.tsx';
