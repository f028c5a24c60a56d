import type { Caps } from '../../../sim/workshop/army.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { skirmish } from '../../text/skirmish.ts';
import { ArmyCard } from '../workshop/library/ArmyTab.tsx';
import { CardGrid } from '../workshop/PictureCard.tsx';
import { useCandidates } from '../armyChoice/store.ts';
import styles from './Setup.module.css';
import type { Candidate } from '../armyChoice/fieldedArmy.ts';

interface ArmyGridProps {
  caps: Caps;
  onPick: (candidate: Candidate, pressed: Element) => void;
}

/** Every army that the player could field. */
export function ArmyGrid({ caps, onPick }: ArmyGridProps) {
  const { candidates, chosen } = useCandidates();
  return (
    <CardGrid className={styles.cards}>
      {candidates.map((candidate) => (
        <ArmyCard
          key={candidate.id}
          army={candidate.army}
          caps={caps}
          aria-pressed={candidate === chosen}
          onClick={(event) => onPick(candidate, event.currentTarget)}
          {...(candidate.isOwn && { badge: <Tag tone="blue">{skirmish('setup.own')}</Tag> })}
        />
      ))}
    </CardGrid>
  );
}

export function ArmyDialog({ onClose, ...grid }: ArmyGridProps & { onClose: () => void }) {
  return (
    <Dialog title={skirmish('placement.choose')} className={styles.dialog} onClose={onClose}>
      <ArmyGrid {...grid} />
    </Dialog>
  );
}
