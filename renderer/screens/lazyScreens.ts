/** The title has no use for these. Nothing that frames the board is among them: if it came late, the board would shift. */
import { loadedLater } from '../kit/loadedLater.tsx';
import { TitleScreen } from './title/TitleScreen.tsx';

export const ChallengesDialog = loadedLater(async () => (await import('./laterScreens.ts')).ChallengesDialog);
export const NewRunDialog = loadedLater(async () => (await import('./laterScreens.ts')).NewRunDialog);
export const LobbyScreen = loadedLater(async () => (await import('./laterScreens.ts')).LobbyScreen);
export const PacksDialog = loadedLater(async () => (await import('./laterScreens.ts')).PacksDialog);
export const RecordDialog = loadedLater(async () => (await import('./laterScreens.ts')).RecordDialog);
export const ReplaysDialog = loadedLater(async () => (await import('./laterScreens.ts')).ReplaysDialog);
export const ResultsDialog = loadedLater(async () => (await import('./laterScreens.ts')).ResultsDialog);
export const ResultsScreen = loadedLater(async () => (await import('./laterScreens.ts')).ResultsScreen);
export const RoomDialog = loadedLater(async () => (await import('./laterScreens.ts')).RoomDialog);
export const SkirmishSetup = loadedLater(
  async () => (await import('./laterScreens.ts')).SkirmishSetup,
  TitleScreen,
);
export const TrialResult = loadedLater(async () => (await import('./laterScreens.ts')).TrialResult);
export const TrialsScreen = loadedLater(
  async () => (await import('./laterScreens.ts')).TrialsScreen,
  TitleScreen,
);
export const Workshop = loadedLater(async () => (await import('./laterScreens.ts')).Workshop);

export const Editor = loadedLater(async () => (await import('./editor/Editor.tsx')).Editor);
export const DrawnResult = loadedLater(async () => (await import('./editor/Editor.tsx')).DrawnResult);

/** Ahead of need, so that they still open after the host has gone. A failure shows when one of them is drawn. */
export function fetchLaterScreens(): void {
  import('./laterScreens.ts').catch(() => undefined);
}
