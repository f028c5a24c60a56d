import { useEffect, useState } from 'react';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { listPacks, usePackList } from '../../net/packs.ts';
import { formatList } from '../../text/numbers.ts';
import { packText } from '../../text/packs.ts';
import { ui } from '../../text/ui.ts';
import options from '../runSetup/TwistPicker.module.css';
import { ListStatus } from './ListStatus.tsx';
import styles from './Packs.module.css';
import { toggled } from './toggling.ts';

interface PackPickerProps {
  packs: string[];
  /** However it is closed, what was picked is kept. */
  onClose: (packs: string[]) => void;
}

export function PackPicker({ packs, onClose }: PackPickerProps) {
  const listed = usePackList(({ list }) => list?.packs) ?? [];
  const usable = listed.filter(({ problems }) => problems.length === 0);
  const [picked, setPicked] = useState(packs);
  useEffect(() => void listPacks(), []);
  const nameOf = (id: string) => usable.find(({ manifest }) => manifest?.id === id)?.manifest?.name ?? id;
  const footer = (
    <>
      <p className={styles.note}>{ui('packs.apart')}</p>
      <Button onClick={() => setPicked([])}>{packText('choose.clear')}</Button>
      <Button tone="gold" onClick={() => onClose(picked)}>
        {packText('choose.done')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={packText('choose.title')}
      className={styles.picker}
      footer={footer}
      onClose={() => onClose(picked)}
    >
      <ListStatus />
      <div className={styles.choices}>
        {usable.map(({ manifest, turnsOn }) => {
          if (!manifest) return null;
          const { id, name, description } = manifest;
          const place = picked.indexOf(id);
          const needs = turnsOn.slice(0, -1).map(nameOf);
          return (
            <button
              key={id}
              type="button"
              className={options.option}
              aria-pressed={place >= 0}
              onClick={() => setPicked(toggled(picked, id, usable))}
            >
              <Icon of={place >= 0 ? ICONS.done : ICONS.pack} />
              <b>
                <bdi>{name}</bdi>
              </b>
              <small>
                {place >= 0 && picked.length > 1 && packText('choose.place', { number: place + 1 })}
              </small>
              <span className={options.help}>
                <bdi>{description}</bdi> {needs.length > 0 && packText('needs', { names: formatList(needs) })}
              </span>
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
