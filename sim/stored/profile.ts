import type { DocumentFormat } from './documents.ts';
import { DRAWINGS } from './drawings.ts';
import { LADDER } from './ladder.ts';
import { ARMIES, DESIGNS } from './library.ts';
import { RECORD } from './record.ts';
import { TICKETS } from './tickets.ts';

/** A player's own documents. The owner's page keeps them on its host, and any other page in its browser. */
export const PROFILE_FORMATS: DocumentFormat<unknown>[] = [
  TICKETS,
  DESIGNS,
  ARMIES,
  LADDER,
  RECORD,
  DRAWINGS,
];
