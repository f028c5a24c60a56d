/** A drawing as a code to paste. Reading one stores nothing: the caller does, if it is sound. */
import type { Ruleset } from '../../content/ruleset.ts';
import { faultsOfTrial, type TrialFault } from '../checks/trials.ts';
import { drawingSchema, type Drawing } from '../drawing/drawing.ts';
import { trialOf } from '../drawing/trial.ts';
import type { NetRefusal } from '../validation/netRefusal.ts';
import { holdsCodeStart, readTextCode, writeTextCode, type CodeFailure } from './codeText.ts';
import { formatDocument, parseDocument, type DocumentFormat } from './documents.ts';
import { holdsCode } from './sharing.ts';

const DRAWING: DocumentFormat<Drawing> = { name: 'drawing', schema: drawingSchema, upgrades: [] };

const PREFIX = 'LAYOUT';

/** Text that every code repeats, which keeps codes short. It is part of the format, and must never change. */
const DICTIONARY =
  '"bySummon":true,"art":"","summon":"obstacle","hole","perch","ground","desert","snow","ash","damage","north","south","west"' +
  '"kind":"map","solution":null}}{"format":"last-plateau/drawing","version":1,"data":{"kind":"trial","name":"","task":"","hint":"",' +
  '"map":{"biome":"meadow","rows":["............","............"],"beacon":3,"gates":[{"x":11,"z":2},{"x":11,"z":5}]},' +
  '"machines":[{"unit":"","rank":1},{"unit":"","rank":2}],"items":[],"parts":[],"earthworks":[],"arts":[],' +
  '"wave":[{"enemy":"","count":3,"gate":0,"second":1,"gap":1},{"enemy":"","count":1}],"growth":{"health":0,"attack":0},' +
  '"seconds":60,"gold":"seconds","solution":{"earthworks":[],"posts":[null,{"tile":{"x":1,"z":2},"facing":"east","items":[],"parts":[]}],' +
  '"orders":[{"second":1,"machine":0}]}}}';

export type DrawingFailure =
  | CodeFailure
  | { why: 'unreadable'; refusal: NetRefusal }
  | { why: 'unplayable'; faults: TrialFault[] }
  | { why: 'unsolved' | 'workshopCode' };

/** Only what can be played is passed on, and a trial only with a solution that holds. */
export function objectionToSharing(ruleset: Ruleset, drawing: Drawing): DrawingFailure | null {
  const faults = faultsOfTrial(ruleset, drawing);
  if (faults.length > 0) return { why: 'unplayable', faults };
  return drawing.kind === 'trial' && !trialOf(ruleset, drawing) ? { why: 'unsolved' } : null;
}

export function toDrawingCode(drawing: Drawing): string {
  const shared = drawing.kind === 'map' ? { ...drawing, solution: null } : drawing;
  return writeTextCode(PREFIX, formatDocument(DRAWING, shared), DICTIONARY);
}

export function fromDrawingCode(ruleset: Ruleset, pasted: string): Drawing | DrawingFailure {
  const text = readTextCode(PREFIX, pasted, DICTIONARY);
  if (typeof text !== 'string') {
    if (text.why === 'codeTooLong' || holdsCodeStart(PREFIX, pasted)) return text;
    // The prefix is a word too, and may stand in a sentence that holds no code.
    return { why: holdsCode(pasted) ? 'workshopCode' : 'noCode' };
  }
  const reading = parseDocument(DRAWING, text);
  if (!reading.ok) return { why: 'unreadable', refusal: reading.refusal };
  return objectionToSharing(ruleset, reading.data) ?? reading.data;
}
