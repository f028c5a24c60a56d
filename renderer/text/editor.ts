/** The map editor's own text, and the sentences for what cannot be played or shared. */
import entries from '../../content/text/en/editor.json';
import type { TrialFault } from '../../sim/checks/trials.ts';
import type { Drawing } from '../../sim/drawing/drawing.ts';
import type { DrawingFailure } from '../../sim/stored/drawingCodes.ts';
import { nameOrId } from './describe/index.ts';
import { i18n, t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';
import { importFailureLines } from './workshop.ts';

// Its English comes with this module, after the title.
i18n.addResourceBundle('en', 'editor', entries);

export function editorText(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`editor:${key}`, values);
}

export function nameOfDrawing({ name, kind }: Drawing): string {
  return name || editorText(`unnamed.${kind}`);
}

export function faultLine({ code, values }: TrialFault): string {
  const merging =
    code === 'wouldMerge' && nameOrId(values?.kind === 'unit' ? 'unit' : 'item', String(values?.id));
  return editorText(`faults.${code}`, { ...values, ...(merging && { name: merging }) });
}

/** One line for each cause. */
export function drawingFailureLines(failure: DrawingFailure): string[] {
  switch (failure.why) {
    case 'unplayable':
      return failure.faults.map(faultLine);
    case 'noCode':
    case 'unsolved':
    case 'workshopCode':
      return [editorText(`codes.${failure.why}`)];
    case 'unreadable':
    case 'brokenCode':
    case 'manyCodes':
    case 'codeTooLong':
      return importFailureLines(failure);
  }
}
