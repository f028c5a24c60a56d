/** A run has no use for these before its first part. The rack is not among them: if it came late, the board would shift. */
import { loadedLater } from '../../kit/loadedLater.tsx';

export const PartSheet = loadedLater(async () => (await import('./PartSheet.tsx')).PartSheet);
export const HeldPart = loadedLater(async () => (await import('./HeldPart.tsx')).HeldPart);
export const Refits = loadedLater(async () => (await import('./Refits.tsx')).Refits);
