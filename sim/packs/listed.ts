/** What a host tells a page of its packs. */
import type { Wordings } from '../../content/packLabels.ts';
import type { PackChange, PackManifest } from '../../content/schema/packs.ts';
import type { Trial } from '../../content/schema/trials.ts';
import type { PackProblem } from './problems.ts';

export const PACKS_PATH = '/api/packs';

/** It comes with the game, lies in the data folder, or was named by `--pack`. */
export type PackSource = 'shipped' | 'installed' | 'argument';

export interface ListedPack {
  source: PackSource;
  /** The name of its folder or zip. */
  file: string;
  /** Null if it could not be read that far. */
  manifest: PackManifest | null;
  /** With any of these it cannot be turned on. */
  problems: PackProblem[];
  warnings: PackProblem[];
  /** The ids that are turned on with it, in order. Its own is the last. */
  turnsOn: string[];
  changes: (PackChange & { name: Wordings })[];
  trials: (Pick<Trial, 'id' | 'topic' | 'map'> & { name: Wordings; task: Wordings })[];
}

export interface PackList {
  packs: ListedPack[];
  /** Where packs are installed. Only the owner is told. */
  folder: string | null;
}

/** A file of a language that the game lacks and a pack brings. */
export interface LanguageFile {
  language: string;
  namespace: string;
  lines: unknown;
}
