import { useMemo, useState } from 'react';
import type { TrialFault } from '../../../sim/checks/trials.ts';
import { faultsOfDrawing, type Drawing } from '../../../sim/drawing/drawing.ts';
import { stroked, withMap } from '../../../sim/drawing/edits.ts';
import type { StoredDrawing } from '../../../sim/stored/drawings.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Segmented } from '../../kit/Segmented.tsx';
import { ownRuleset } from '../../shownRuleset.ts';
import { openEditor } from '../../store/editor.ts';
import { editorText, faultLine } from '../../text/editor.ts';
import { NameInput, UndoButtons, WorkshopLayout } from '../workshop/WorkshopLayout.tsx';
import styles from './DrawingPage.module.css';
import { FinishTab } from './FinishTab.tsx';
import { MapTab } from './MapTab.tsx';
import { PaintBoard } from './PaintBoard.tsx';
import { playDrawing } from './play.ts';
import { isFinished, progressOf } from './progress.ts';
import { SquadTab } from './SquadTab.tsx';
import { editDrawing, showTab, TABS, undoingOf, useDrawings } from './store.ts';
import { useTools } from './tools.ts';
import { useStroke, type Stroke } from './useStroke.ts';
import { WaveTab } from './WaveTab.tsx';

function afterStroke(drawing: Drawing, { tool, path }: Stroke): Drawing {
  return withMap(drawing, stroked(drawing.map, tool, path));
}

export function DrawingPage({ entry }: { entry: StoredDrawing }) {
  const { drawing } = entry;
  const { tab, saving, failure } = useDrawings();
  const change = (changes: Partial<Drawing>, run?: string) => editDrawing(entry, changes, run);
  const tools = useTools(drawing.map.biome);
  const stroking = useStroke((ended) => change(afterStroke(drawing, ended)));
  const { stroke } = stroking;
  const shown = useMemo(() => (stroke ? afterStroke(drawing, stroke) : drawing), [drawing, stroke]);
  const faults = useMemo(() => faultsOfDrawing(ownRuleset(), shown), [shown]);
  const [round, setRound] = useState(1);

  return (
    <WorkshopLayout
      className={styles.page}
      onBack={() => openEditor()}
      saves={{ saving, failure }}
      heading={
        <div className={styles.name}>
          <NameInput
            name={drawing.name}
            placeholder={editorText(`unnamed.${drawing.kind}`)}
            onChange={(name) => change({ name }, 'name')}
          />
        </div>
      }
      actions={
        <>
          <UndoButtons {...(stroke ? { undo: undefined, redo: undefined } : undoingOf(entry))} />
          <Button
            tone="gold"
            shortcut="proceed"
            onClick={(event) => void playDrawing(entry, event.currentTarget)}
          >
            {editorText('play')}
          </Button>
        </>
      }
    >
      <PaintBoard
        drawing={shown}
        tool={tools.tool}
        stroking={stroking}
        marked={faults.flatMap(({ tiles = [] }) => tiles)}
      />
      <Verdict drawing={drawing} faults={faults} />
      <Panel className={styles.side}>
        <Segmented
          label={editorText('tabs.label')}
          options={TABS}
          value={tab}
          nameOf={(option) => editorText(`tabs.${option}`)}
          onChange={showTab}
        />
        <div key={tab} className={styles.tab}>
          {tab === 'map' && <MapTab {...{ drawing, change, tools }} />}
          {tab === 'wave' && <WaveTab {...{ drawing, change, round }} onRound={setRound} />}
          {tab === 'squad' && <SquadTab {...{ drawing, change, round }} onRound={setRound} />}
          {tab === 'finish' && <FinishTab {...{ entry, change }} />}
        </div>
      </Panel>
    </WorkshopLayout>
  );
}

/** `faults` are those of the board as it is shown, in mid-stroke too. It keeps its height, so the board never shifts. */
function Verdict({ drawing, faults }: { drawing: Drawing; faults: TrialFault[] }) {
  const progress = faults.length > 0 ? 'faulty' : progressOf(drawing);
  const lines = faults.length > 0 ? faults.map(faultLine) : [editorText(`progress.${progress}.line`)];
  const icon = isFinished(progress) ? ICONS.done : progress === 'unbeaten' ? ICONS.objective : ICONS.warning;
  return (
    <div
      role="status"
      aria-label={editorText('board.check')}
      className={styles.verdict}
      data-progress={progress}
    >
      <Icon of={icon} />
      <p>{[...new Set(lines)].join(' ')}</p>
    </div>
  );
}
