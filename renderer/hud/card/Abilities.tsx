import type { SlotKind } from '../../../content/schema/parts.ts';
import type { Look } from '../../../sim/blueprint/kit.ts';
import type { UnitCard } from '../../../sim/battle/view/unitCard.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import {
  describeBoss,
  describeEnemy,
  describePart,
  describeSkill,
  describeSummon,
  describeTrait,
  nameOf,
  traitName,
} from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { PART_ICONS } from '../../kit/gameIcons.ts';
import { ICONS } from '../../kit/icons.ts';
import { Word } from '../../kit/Term.tsx';
import { FoldedRules } from '../moves/FoeSummary.tsx';
import styles from './Abilities.module.css';
import { Entry } from './Sheet.tsx';
import { useMatch } from '../../store/match.ts';
import { showsPairRule } from '../useHasPartner.ts';

/** All that a unit does beyond its numbers: its skill, its trait and its brain. */
export function Abilities({ card: { look, skill, live } }: { card: UnitCard }) {
  const trait = traitOf(look, useMatch(showsPairRule));
  const fitted = (kind: SlotKind) =>
    look.blueprint.parts.find(({ part }) => shownRuleset().parts.get(part).kind === kind);
  const brain = fitted('brain');
  return (
    <>
      {skill && (
        <Entry
          icon={PART_ICONS.skill}
          name={nameOf('part', skill.part)}
          aside={
            <Word word="skill" values={skill} side="left">
              {ui('sheet.skillCost', { cost: skill.cost })}
            </Word>
          }
          lines={describeSkill(skill.part, fitted('skill')?.level ?? look.rank)}
        >
          {live && <p className={styles.state}>{ui(`skillStates.${skill.state}`, { at: skill.castsAt })}</p>}
        </Entry>
      )}
      {isSummarised(look) && <FoldedRules lines={trait} />}
      {trait.length > 0 && !isSummarised(look) && (
        <Entry
          icon={ICONS.trait}
          name={look.kind === 'machine' ? traitName(look.id) : ui('sheet.nature')}
          aside={<Word word="trait" side="left" />}
          lines={trait}
        />
      )}
      {brain && look.kind === 'machine' && (
        <Entry
          icon={PART_ICONS.brain}
          name={nameOf('part', brain.part)}
          aside={<Word word="brain" side="left" />}
          lines={describePart(brain.part, brain.level)}
        />
      )}
    </>
  );
}

/** Its rules are too long to lead with. */
export function isSummarised({ kind, role }: Look): boolean {
  return kind === 'boss' || role === 'warden';
}

function traitOf({ kind, id, rank, name }: Look, isPaired: boolean): string[] {
  switch (kind) {
    case 'machine':
      return name === undefined ? describeTrait(id, rank) : [];
    case 'summon':
      return describeSummon(id, rank);
    case 'enemy':
    case 'elite':
      return describeEnemy(id);
    case 'boss':
      return describeBoss(id, isPaired);
  }
}
