import { ui } from '../text/ui.ts';
import { Button } from './Button.tsx';
import { ICONS } from './icons.ts';
import styles from './UndoBar.module.css';

/** Says what has just been deleted, and offers to put it back. */
export function UndoBar({ name, onUndo }: { name: string; onUndo: () => void }) {
  return (
    <div role="status" className={styles.bar}>
      <span>{ui('common.deleted', { name })}</span>
      <Button size="small" icon={ICONS.undo} onClick={onUndo}>
        {ui('common.undoDelete')}
      </Button>
    </div>
  );
}
