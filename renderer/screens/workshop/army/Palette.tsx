import { useState } from 'react';
import type { Tile } from '../../../../sim/board/tile.ts';
import type { Design } from '../../../../sim/workshop/design.ts';
import { REPEATABLE } from '../../../kit/doubleClick.ts';
import { Panel } from '../../../kit/Panel.tsx';
import { Segmented } from '../../../kit/Segmented.tsx';
import { useLibrary } from '../../../net/library.ts';
import { workshop } from '../../../text/workshop.ts';
import { DesignCard } from '../DesignCard.tsx';
import { drags } from '../../../kit/drag.ts';
import { CardGrid } from '../PictureCard.tsx';
import { recruitDesigns } from '../recruitDesigns.ts';
import styles from './ArmyEditor.module.css';
import { tileOfDrop } from './FormationBoard.tsx';

const SOURCES = ['own', 'recruits'] as const;

/** The machines that can join an army. A tap leaves the tile to the editor. */
export function Palette({ onAdd }: { onAdd: (design: Design, tile?: Tile) => void }) {
  const own = useLibrary((library) => library.designs);
  const [source, setSource] = useState<(typeof SOURCES)[number]>(own.length > 0 ? 'own' : 'recruits');
  const offered = source === 'own' ? own : recruitDesigns();
  const dropping = (design: Design) => (target: string | null) => {
    const tile = tileOfDrop(target);
    if (tile) onAdd(design, tile);
  };
  return (
    <Panel
      className={styles.palette}
      aria-label={workshop('army.palette')}
      heading={workshop('army.palette')}
      aside={workshop('design.catalogueHint')}
    >
      <Segmented
        label={workshop('army.palette')}
        options={SOURCES}
        value={source}
        nameOf={(option) => workshop(`army.sources.${option}`)}
        onChange={setSource}
      />
      {offered.length === 0 && <p className={styles.note}>{workshop('army.noDesigns')}</p>}
      <CardGrid key={source} className={styles.scrolls}>
        {offered.map(({ id, design }) => (
          <DesignCard
            key={id}
            design={design}
            {...REPEATABLE}
            onClick={() => onAdd(design)}
            onPointerDown={drags({ onDrop: dropping(design) })}
          />
        ))}
      </CardGrid>
    </Panel>
  );
}
