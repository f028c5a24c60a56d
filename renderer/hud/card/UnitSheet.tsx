import type { ReactNode } from 'react';
import type { Look } from '../../../sim/blueprint/kit.ts';
import { recruitOf } from '../../../sim/blueprint/recruits.ts';
import type { UnitCard } from '../../../sim/battle/view/unitCard.ts';
import { liveryColour } from '../../models/liveries.ts';
import { Portrait } from '../../models/Portrait.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { actsText } from '../../text/acts.ts';
import { nameOf, nameOfLook } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { waveText } from '../../text/wave.ts';
import { ActsTerm } from '../ActsTerm.tsx';
import { BondBadge } from '../bonds/BondBadge.tsx';
import { BondTip } from '../bonds/BondTip.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { Term, Word } from '../../kit/Term.tsx';
import { Stars, TierMark } from '../marks.tsx';
import { FoeSummary } from '../moves/FoeSummary.tsx';
import { FamilyTerm } from '../wave/FamilyTerm.tsx';
import { SalvageButton } from '../wave/SalvageButton.tsx';
import { Abilities, isSummarised } from './Abilities.tsx';
import { Answers } from './Answers.tsx';
import { Condition } from './Condition.tsx';
import { Sheet, type SheetControls } from './Sheet.tsx';
import { BodyStats, WeaponStats } from './Stats.tsx';
import styles from './UnitSheet.module.css';
import { WornItems } from './WornItems.tsx';

interface UnitSheetProps extends SheetControls {
  card: UnitCard;
  /** It stands on a board in prep, so its numbers include bonds and neighbours. */
  fielded?: boolean;
  /** Shown under its items. */
  refits?: ReactNode;
}

export function UnitSheet({ card, fielded = false, refits, ...controls }: UnitSheetProps) {
  const { look } = card;
  const moment = card.live ? 'live' : fielded ? 'atStart' : null;
  const tags = (
    <>
      <KindTags look={look} />
      {look.role === 'looter' && (
        <ActsTerm word="looter">
          <Tag tone="blue">{actsText('words.looter.name')}</Tag>
        </ActsTerm>
      )}
      {moment && (
        <Word word={moment}>
          <Tag tone={card.live ? 'mint' : 'blue'}>{ui(`glossary.${moment}.name`)}</Tag>
        </Word>
      )}
    </>
  );
  return (
    <Sheet
      name={nameOfLook(look)}
      accent={liveryColour(look.livery)}
      picture={<Portrait look={look} size={96} />}
      tags={tags}
      {...controls}
    >
      <div className={styles.kin}>
        <Affiliations look={look} />
        <WornItems items={look.items} />
      </div>
      {refits}
      {look.kind === 'machine' && (
        <Answers
          parts={[look.blueprint.chassis, ...look.blueprint.parts, ...look.items].map(({ part }) => part)}
        />
      )}
      {look.salvage && <SalvageButton part={look.salvage} help={waveText('salvage.help')} />}
      {isSummarised(look) && <FoeSummary id={look.id} />}
      <Condition card={card} />
      {card.weapons.map((weapon, index) => (
        <WeaponStats key={index} weapon={weapon} facing={card.facing} look={look} />
      ))}
      <BodyStats stats={card.stats} />
      <Abilities card={card} />
    </Sheet>
  );
}

function KindTags({ look: { kind, id, rank, name, role } }: { look: Look }) {
  // What it costs as an elite or an enemy no longer holds, except for a looter.
  if (role && role !== 'looter')
    return (
      <ActsTerm word={role}>
        <Tag tone="red">{actsText(`words.${role}.name`)}</Tag>
      </ActsTerm>
    );
  if (kind !== 'machine')
    return (
      <Word word={kind} values={shownRuleset().battle.leaks}>
        <Tag tone={kind === 'summon' ? 'plain' : 'red'}>{ui(`glossary.${kind}.name`)}</Tag>
      </Word>
    );
  return (
    <>
      {name === undefined && (
        <Word word="tier">
          <TierMark tier={recruitOf(shownRuleset(), id).tier} />
        </Word>
      )}
      <Word word="rank">
        <Stars level={rank} />
      </Word>
    </>
  );
}

/** A recruit's bonds, or an enemy's family. A summon and a player's own design have neither. */
function Affiliations({ look }: { look: Look }) {
  if (look.kind === 'summon' || look.name !== undefined) return null;
  if (look.kind !== 'machine') return <FamilyTerm family={look.livery} />;
  const { foundry, roles } = recruitOf(shownRuleset(), look.id);
  return (
    <div className={styles.bonds}>
      {[foundry, ...roles].map((bond) => (
        <Term key={bond} side="left" tip={<BondTip bond={bond} />}>
          <BondBadge bond={bond} />
          {nameOf('bond', bond)}
        </Term>
      ))}
    </div>
  );
}
