import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { memoised } from '../../kit/memoised.tsx';
import { Tooltip } from '../../kit/Tooltip.tsx';
import { nameOf } from '../../text/describe/index.ts';
import { waveText } from '../../text/wave.ts';
import { pinPreview } from '../shop/preview.ts';
import styles from './SalvageButton.module.css';

/** The part that an enemy carries. Pressing it opens the part's card. */
export const SalvageButton = memoised(function SalvageButton({
  part,
  note,
  help,
}: {
  part: string;
  note?: string | undefined;
  help: string;
}) {
  return (
    <Tooltip tip={help} side="left">
      <button
        type="button"
        className={styles.salvage}
        data-salvage={part}
        onClick={() => pinPreview({ kind: 'part', of: part })}
      >
        <Icon of={ICONS.salvage} />
        <span className={styles.label}>{waveText('salvage.name')}</span>
        <b>{nameOf('part', part)}</b>
        {note && <small>{note}</small>}
      </button>
    </Tooltip>
  );
});
