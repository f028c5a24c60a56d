import { faultsOfDrawing, type Drawing } from '../../../sim/drawing/drawing.ts';
import { trialOf } from '../../../sim/drawing/trial.ts';
import { ownRuleset } from '../../shownRuleset.ts';

/** How far a drawing has come. A `map` and a `trial` are finished. A `spoilt` one had a solution, which no longer wins. */
export type Progress = 'faulty' | 'map' | 'unbeaten' | 'spoilt' | 'trial';

export function progressOf(drawing: Drawing): Progress {
  if (faultsOfDrawing(ownRuleset(), drawing).length > 0) return 'faulty';
  if (drawing.kind === 'map') return 'map';
  if (!drawing.solution) return 'unbeaten';
  return trialOf(ownRuleset(), drawing) ? 'trial' : 'spoilt';
}

export function isFinished(progress: Progress): boolean {
  return progress === 'map' || progress === 'trial';
}
