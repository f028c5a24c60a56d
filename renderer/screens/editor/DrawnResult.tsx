import { useEffect } from 'react';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import type { TrialView } from '../../../sim/api/trial.ts';
import { solutionOf, trialIdOf, trialOf } from '../../../sim/drawing/trial.ts';
import { at } from '../../../sim/lookup.ts';
import type { StoredDrawing } from '../../../sim/stored/drawings.ts';
import { pointAbove } from '../../hud/act.ts';
import { Button } from '../../kit/Button.tsx';
import { showHint } from '../../kit/notices.ts';
import { ownRuleset } from '../../shownRuleset.ts';
import { openEditor, useEditor } from '../../store/editor.ts';
import { editorText } from '../../text/editor.ts';
import { AttemptScreen } from '../trials/AttemptScreen.tsx';
import { leaveTrial } from '../trials/startTrial.ts';
import { editDrawing, readDrawings, showTab, useDrawings } from './store.ts';

/** The end of an attempt at a drawing. A win can become its solution: a draft's always, a finished trial's from its own page. */
export function DrawnResult({ view, trial }: { view: ExpeditionView; trial: TrialView }) {
  useEffect(() => void readDrawings(), []);
  const place = useEditor((state) => state.place);
  const isDraft = trial.drawn?.isDraft ?? false;
  const entry = useDrawings(({ entries }) => {
    const played = entries.filter(({ drawing }) => trialIdOf(drawing) === trial.id);
    return played.find(({ id }) => id === place) ?? (isDraft ? played.at(-1) : undefined);
  });
  const isWon = trial.last?.figures.leaks === 0;

  const keep = (kept: StoredDrawing, pressed: Element) => {
    const changes = { kind: 'trial', solution: solutionOf(trial, at(view.seats, 0)) } as const;
    if (!trialOf(ownRuleset(), { ...kept.drawing, ...changes }))
      return showHint(editorText('result.notRepeatable'), pointAbove(pressed));
    editDrawing(kept, changes);
    showTab('finish');
    openEditor(kept.id);
    void leaveTrial();
  };

  return (
    <AttemptScreen
      view={view}
      trial={trial}
      title={isDraft ? editorText(isWon ? 'result.won' : 'result.lost') : undefined}
      back={editorText('result.back')}
      onward={
        isWon &&
        entry && (
          <Button tone="gold" size="large" onClick={(event) => keep(entry, event.currentTarget)}>
            {editorText(isDraft ? 'result.makeTrial' : 'result.keepSolution')}
          </Button>
        )
      }
    />
  );
}
