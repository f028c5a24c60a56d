import type { ComponentProps } from 'react';
import {
  builtInArmy,
  costOfArmy,
  faultsOfFormation,
  type Army,
  type Caps,
} from '../../../../sim/workshop/army.ts';
import { Icon } from '../../../kit/Icon.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { Tag } from '../../../kit/Tag.tsx';
import { liveryColour } from '../../../models/liveries.ts';
import { shownRuleset } from '../../../shownRuleset.ts';
import { useLibrary } from '../../../net/library.ts';
import { t } from '../../../text/i18n.ts';
import { nameOfArmy, workshop } from '../../../text/workshop.ts';
import { useCaps } from '../../armyChoice/useCaps.ts';
import { WORKSHOP_ICONS } from '../icons.ts';
import { CardGrid, Figure, PictureCard } from '../PictureCard.tsx';
import { DesignPicture } from '../Pictures.tsx';
import { beginEntry, openWorkshop } from '../store.ts';
import styles from './Library.module.css';
import { OwnEntries } from './OwnEntries.tsx';

const MOST_PICTURED = 3;

export function ArmyTab() {
  const armies = useLibrary((library) => library.armies);
  const heading = workshop('library.army.new');
  return (
    <>
      <OwnEntries tab="army">
        {armies.map(({ id, army }) => (
          <ArmyCard key={id} army={army} onClick={() => openWorkshop({ army: id })} />
        ))}
      </OwnEntries>
      <Panel
        className={styles.starts}
        data-tab="army"
        aria-label={heading}
        heading={heading}
        aside={workshop('library.army.from')}
      >
        <CardGrid className={styles.cards}>
          <PictureCard
            name={workshop('library.army.blank')}
            accent="var(--gold)"
            picture={<Icon of={WORKSHOP_ICONS.army} />}
            onClick={() => beginEntry({ kind: 'army', army: { name: '', units: [] } })}
          >
            {workshop('library.army.blankNote')}
          </PictureCard>
          {shownRuleset().armies.all.map((builtIn) => {
            const army = builtInArmy(builtIn, t(`armies:armies.${builtIn.id}.name`));
            return (
              <ArmyCard key={builtIn.id} army={army} onClick={() => beginEntry({ kind: 'army', army })}>
                <span className={styles.flavour}>{t(`armies:armies.${builtIn.id}.flavour`)}</span>
              </ArmyCard>
            );
          })}
        </CardGrid>
      </Panel>
    </>
  );
}

interface ArmyCardProps extends Omit<ComponentProps<typeof PictureCard>, 'name' | 'picture'> {
  army: Army;
  caps?: Caps;
}

export function ArmyCard({ army, caps: given, children, ...button }: ArmyCardProps) {
  const roomCaps = useCaps();
  const caps = given ?? roomCaps;
  const kinds = new Map(army.units.map((unit) => [JSON.stringify(unit.blueprint), unit]));
  const pictured = [...kinds.values()].slice(0, MOST_PICTURED);
  const cost = costOfArmy(shownRuleset(), army);
  return (
    <PictureCard
      name={nameOfArmy(army)}
      accent={pictured[0] && liveryColour(pictured[0].paint)}
      picture={pictured.map((unit, index) => (
        <DesignPicture key={index} design={unit} size={96} />
      ))}
      badge={
        faultsOfFormation(shownRuleset(), army).length > 0 && (
          <Tag tone="red">{workshop('library.unfinished')}</Tag>
        )
      }
      {...button}
    >
      <Figure of="army" value={army.units.length} isOver={army.units.length > caps.units} />
      <Figure of="cost" value={cost} isOver={cost > caps.cost} />
      {children}
    </PictureCard>
  );
}
