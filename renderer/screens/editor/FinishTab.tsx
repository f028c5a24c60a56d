import { useState } from 'react';
import { DRAWING_KINDS, GOLD_MEASURES } from '../../../sim/drawing/drawing.ts';
import { drawnTrialOf } from '../../../sim/drawing/trial.ts';
import type { StoredDrawing } from '../../../sim/stored/drawings.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { Button } from '../../kit/Button.tsx';
import { ConfirmButton } from '../../kit/ConfirmButton.tsx';
import { TextInput } from '../../kit/Field.tsx';
import { Segmented } from '../../kit/Segmented.tsx';
import { ownRuleset } from '../../shownRuleset.ts';
import { openEditor } from '../../store/editor.ts';
import { editorText } from '../../text/editor.ts';
import { workshop } from '../../text/workshop.ts';
import { Goals } from '../trials/Goals.tsx';
import { WORKSHOP_ICONS } from '../workshop/icons.ts';
import { CodeDialog } from './CodeDialogs.tsx';
import { Labelled, type TabProps } from './fields.tsx';
import { addDrawing, deleteDrawing } from './store.ts';
import styles from './Tabs.module.css';

/** A task stands over the board, where there is little room. */
const LINE_LENGTHS = { task: 100, hint: LIMITS.chatLength };

/** What the drawing is for, a trial's words and medals, and what can be done with the whole of it. */
export function FinishTab({ entry, change }: { entry: StoredDrawing; change: TabProps['change'] }) {
  const { drawing } = entry;
  const [isSharing, setSharing] = useState(false);
  const remove = () => {
    deleteDrawing(entry);
    return Promise.resolve(openEditor());
  };
  return (
    <>
      <Segmented
        label={editorText('finish.kind')}
        options={DRAWING_KINDS}
        value={drawing.kind}
        nameOf={(kind) => editorText(`finish.kinds.${kind}`)}
        onChange={(kind) => change({ kind })}
      />
      {drawing.kind === 'trial' ? (
        <TrialFields {...{ drawing, change }} />
      ) : (
        <p className={styles.note}>{editorText('finish.mapNote')}</p>
      )}
      <Button icon={WORKSHOP_ICONS.share} onClick={() => setSharing(true)}>
        {editorText('codes.share')}
      </Button>
      <div className={styles.pair}>
        <Button icon={WORKSHOP_ICONS.duplicate} onClick={() => addDrawing(drawing) !== null && openEditor()}>
          {workshop('entry.duplicate')}
        </Button>
        <ConfirmButton onConfirm={remove}>{workshop('entry.delete')}</ConfirmButton>
      </div>
      {isSharing && <CodeDialog drawing={drawing} onClose={() => setSharing(false)} />}
    </>
  );
}

function TrialFields({ drawing, change }: TabProps) {
  const drawn = drawnTrialOf(ownRuleset(), drawing);
  return (
    <>
      {(['task', 'hint'] as const).map((line) => (
        <Labelled key={line} label={editorText(`finish.${line}`)}>
          <TextInput
            aria-label={editorText(`finish.${line}`)}
            placeholder={editorText('finish.optional')}
            maxLength={LINE_LENGTHS[line]}
            value={drawing[line]}
            onChange={({ target }) => change({ [line]: target.value }, line)}
          />
        </Labelled>
      ))}
      <Labelled label={editorText('finish.gold')}>
        <Segmented
          label={editorText('finish.gold')}
          options={GOLD_MEASURES}
          value={drawing.gold}
          nameOf={(measure) => editorText(`finish.measures.${measure}`)}
          onChange={(gold) => change({ gold })}
        />
      </Labelled>
      {drawn.isDraft ? (
        <p className={styles.note}>{editorText('finish.trialNote')}</p>
      ) : (
        <Goals trial={{ id: drawn.id, drawn, last: null }} />
      )}
    </>
  );
}
