import { useState } from 'react';
import { chassisOf } from '../../../../sim/blueprint/kit.ts';
import { at } from '../../../../sim/lookup.ts';
import { Panel } from '../../../kit/Panel.tsx';
import { Segmented } from '../../../kit/Segmented.tsx';
import { Tag } from '../../../kit/Tag.tsx';
import { liveryColour } from '../../../models/liveries.ts';
import { shownRuleset } from '../../../shownRuleset.ts';
import { useLibrary } from '../../../net/library.ts';
import { skirmish } from '../../../text/skirmish.ts';
import { nameOfDesign, workshop } from '../../../text/workshop.ts';
import { paints } from '../design/Paints.tsx';
import { openParts, starterOn } from '../design/slots.ts';
import { DesignCard } from '../DesignCard.tsx';
import { CardGrid, Figure, PictureCard } from '../PictureCard.tsx';
import { DesignPicture } from '../Pictures.tsx';
import { recruitDesigns } from '../recruitDesigns.ts';
import { isUnfitSignature } from '../signature/playerSignatures.ts';
import { beginEntry, openWorkshop } from '../store.ts';
import styles from './Library.module.css';
import { OwnEntries } from './OwnEntries.tsx';

const STARTS = ['chassis', 'recruit'] as const;

export function DesignTab() {
  const designs = useLibrary((library) => library.designs);
  const [start, setStart] = useState<(typeof STARTS)[number]>('chassis');
  const heading = workshop('library.design.new');
  return (
    <>
      <OwnEntries tab="design">
        {designs.map(({ id, ...entry }) => (
          <DesignCard
            key={id}
            design={entry.design}
            {...(isUnfitSignature(entry) && {
              badge: <Tag tone="red">{skirmish('signature.staysHome')}</Tag>,
            })}
            pictureSize={128}
            onClick={() => openWorkshop({ design: id })}
          />
        ))}
      </OwnEntries>
      <Panel
        className={styles.starts}
        aria-label={heading}
        heading={heading}
        aside={
          <Segmented
            label={heading}
            options={STARTS}
            value={start}
            nameOf={(option) => workshop(`library.design.from.${option}`)}
            onChange={setStart}
          />
        }
      >
        <CardGrid key={start} className={styles.cards}>
          {start === 'chassis' ? <ChassisCards /> : <RecruitCards />}
        </CardGrid>
      </Panel>
    </>
  );
}

function ChassisCards() {
  return openParts('chassis').map(({ id }, index) => {
    const design = { name: '', paint: at(paints(), index % (paints().length - 1)), blueprint: starterOn(id) };
    const { locomotion, weightLimit } = chassisOf(shownRuleset(), design.blueprint);
    return (
      <PictureCard
        key={id}
        name={nameOfDesign(design)}
        accent={liveryColour(design.paint)}
        picture={<DesignPicture design={design} size={96} />}
        onClick={() => beginEntry({ kind: 'design', design })}
      >
        {workshop(`library.design.locomotion.${locomotion}`)}
        <Figure of="weight" value={workshop('design.carries', { limit: weightLimit })} />
      </PictureCard>
    );
  });
}

function RecruitCards() {
  return recruitDesigns().map(({ id, design }) => (
    <DesignCard
      key={id}
      design={design}
      pictureSize={96}
      onClick={() => beginEntry({ kind: 'design', design })}
    />
  ));
}
