import { useState } from 'react';
import type { Drawing, DrawnMap } from '../../../sim/drawing/drawing.ts';
import { BLANK_MAP, drawingOfMap, drawingOfTrial } from '../../../sim/drawing/starts.ts';
import { trialIdOf } from '../../../sim/drawing/trial.ts';
import type { StoredDrawing } from '../../../sim/stored/drawings.ts';
import { MapPicture } from '../../hud/map/MapPicture.tsx';
import { Button } from '../../kit/Button.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { ICONS } from '../../kit/icons.ts';
import { refusalText } from '../../kit/notices.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { UndoBar } from '../../kit/UndoBar.tsx';
import { useProgress } from '../../record/store.ts';
import { ownRuleset } from '../../shownRuleset.ts';
import { closeEditor, openEditor } from '../../store/editor.ts';
import { nameOf } from '../../text/describe/index.ts';
import { editorText, nameOfDrawing } from '../../text/editor.ts';
import { trialLine, trialText } from '../../text/trial.ts';
import { Medals } from '../trials/Medal.tsx';
import { Faults } from '../workshop/Faults.tsx';
import { WORKSHOP_ICONS } from '../workshop/icons.ts';
import { WorkshopLayout } from '../workshop/WorkshopLayout.tsx';
import { layoutOf } from './boardView.ts';
import { CodeDialog, ImportCodeDialog } from './CodeDialogs.tsx';
import styles from './DrawingList.module.css';
import { playDrawing } from './play.ts';
import { isFinished, progressOf } from './progress.ts';
import { addDrawing, showTab, undoDelete, useDrawings } from './store.ts';

/** The player's own drawings, the newest first, beside what a new one can start from. */
export function DrawingList() {
  const { entries, deleted, readFailure, saving, failure } = useDrawings();
  const [isImporting, setImporting] = useState(false);
  const lastDeleted = deleted.at(-1);
  return (
    <WorkshopLayout
      className={styles.page}
      onBack={closeEditor}
      saves={{ saving, failure }}
      heading={<h1 className={styles.title}>{trialText('editor')}</h1>}
      actions={
        <Button icon={WORKSHOP_ICONS.import} onClick={() => setImporting(true)}>
          {editorText('codes.import')}
        </Button>
      }
    >
      <Panel className={styles.own} aria-label={editorText('list.own')} heading={editorText('list.own')}>
        {readFailure && (
          <Faults lines={[editorText('list.unreadable', { cause: refusalText(readFailure) })]} />
        )}
        {lastDeleted && (
          <UndoBar name={nameOfDrawing(lastDeleted.drawing)} onUndo={() => undoDelete(lastDeleted)} />
        )}
        {entries.length === 0 ? (
          <Empty icon={ICONS.site} text={editorText('list.none')} />
        ) : (
          <ul className={styles.cards}>
            {entries.toReversed().map((entry) => (
              <OwnCard key={entry.id} entry={entry} />
            ))}
          </ul>
        )}
      </Panel>
      <Starts />
      {isImporting && <ImportCodeDialog onClose={() => setImporting(false)} />}
    </WorkshopLayout>
  );
}

function open(id: string | null): void {
  if (id === null) return;
  showTab('map');
  openEditor(id);
}

function OwnCard({ entry }: { entry: StoredDrawing }) {
  const { id, drawing } = entry;
  const [isSharing, setSharing] = useState(false);
  const progress = progressOf(drawing);
  const best = useProgress(({ medals }) => medals.get(trialIdOf(drawing)) ?? 0);
  return (
    <li className={styles.card} aria-label={nameOfDrawing(drawing)}>
      <MapButton map={drawing.map} name={nameOfDrawing(drawing)} onClick={() => open(id)} />
      <div className={styles.row}>
        <Tag tone={isFinished(progress) ? 'mint' : 'plain'}>{editorText(`progress.${progress}.tag`)}</Tag>
        {progress === 'trial' && <Medals best={best} />}
      </div>
      <div className={styles.row}>
        <Button size="small" onClick={() => open(id)}>
          {editorText('list.edit')}
        </Button>
        <Button
          size="small"
          icon={WORKSHOP_ICONS.share}
          aria-label={editorText('codes.share')}
          onClick={() => setSharing(true)}
        />
        <Button size="small" tone="gold" onClick={(event) => void playDrawing(entry, event.currentTarget)}>
          {editorText('play')}
        </Button>
      </div>
      {isSharing && <CodeDialog drawing={drawing} onClose={() => setSharing(false)} />}
    </li>
  );
}

function Starts() {
  const ruleset = ownRuleset();
  const start = (name: string, map: DrawnMap, make: () => Drawing, key = name) => (
    <li key={key} className={styles.card}>
      <MapButton map={map} name={name} onClick={() => open(addDrawing(make()))} />
    </li>
  );
  return (
    <Panel
      className={styles.starts}
      aria-label={editorText('list.starts')}
      heading={editorText('list.starts')}
    >
      <ul className={styles.cards}>
        {start(editorText('list.blank'), BLANK_MAP, () => drawingOfMap(ruleset, BLANK_MAP))}
        {ruleset.maps.all.map((map) =>
          start(nameOf('map', map.id), map, () => drawingOfMap(ruleset, map), map.id),
        )}
        <li className={styles.divider}>{trialText('title')}</li>
        {ruleset.trials.all.map((trial) =>
          start(trialLine(trial.id, 'name'), trial.map, () => drawingOfTrial(ruleset, trial), trial.id),
        )}
      </ul>
    </Panel>
  );
}

function MapButton({ map, name, onClick }: { map: DrawnMap; name: string; onClick: () => void }) {
  const layout = layoutOf(map);
  const { width, depth } = layout.plateau;
  return (
    <button type="button" className={styles.open} onClick={onClick}>
      <span className={styles.picture} style={{ '--ratio': width / depth }}>
        <MapPicture layout={layout} biome={map.biome} />
      </span>
      <b>{name}</b>
    </button>
  );
}
