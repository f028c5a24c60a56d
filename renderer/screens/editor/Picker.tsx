import { useState, type ReactNode } from 'react';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Tip, Tooltip } from '../../kit/Tooltip.tsx';
import { paragraph } from '../../text/describe/index.ts';
import { CardGrid, PictureCard } from '../workshop/PictureCard.tsx';
import styles from './Tabs.module.css';

export interface Pickable {
  /** The heading that it stands under. */
  group: string;
  name: string;
  picture: ReactNode;
  help: string[];
  pick: () => void;
}

interface PickerProps {
  label: string;
  isFull: boolean;
  /** Asked for only while the dialog is open. */
  choices: () => Pickable[];
}

/** A button that opens a dialog of things to add. */
export function Picker({ label, isFull, choices }: PickerProps) {
  const [isOpen, setOpen] = useState(false);
  const offered = isOpen ? choices() : [];
  const cardOf = ({ name, picture, help, pick }: Pickable, index: number) => (
    <Tooltip key={index} tip={help.length > 0 && <Tip title={name}>{paragraph(help)}</Tip>}>
      <PictureCard
        name={name}
        picture={picture}
        onClick={() => {
          pick();
          setOpen(false);
        }}
      />
    </Tooltip>
  );
  return (
    <>
      <Button disabled={isFull} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={label} className={styles.picker} onClose={() => setOpen(false)}>
          {[...new Set(offered.map(({ group }) => group))].map((group) => (
            <section key={group}>
              <h3>{group}</h3>
              <CardGrid>{offered.filter((each) => each.group === group).map(cardOf)}</CardGrid>
            </section>
          ))}
        </Dialog>
      )}
    </>
  );
}
