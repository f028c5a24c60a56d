import type { ReactNode } from 'react';
import type { PieceOf } from '../../../sim/api/expeditionView.ts';
import type { Look } from '../../../sim/blueprint/kit.ts';
import { recruitOf } from '../../../sim/blueprint/recruits.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { describePart, nameOf } from '../../text/describe/index.ts';
import { refitText } from '../../text/refit.ts';
import { ui } from '../../text/ui.ts';
import { sends } from '../act.ts';
import { RuleText } from '../RuleText.tsx';
import { NameButton } from './NameButton.tsx';
import styles from './Refits.module.css';

interface RefitsProps {
  look: Look;
  /** Missing for a machine that is only known from a battle's frames, such as a teammate's reserve. */
  unit: PieceOf<'unit'> | undefined;
  canChange: boolean;
}

/** On a unit's card: its refits, each with the stock part that it has replaced. */
export function Refits({ look, unit, canChange }: RefitsProps) {
  const refits: { part: string; slot?: number }[] =
    unit?.refits ?? look.refits?.map((part) => ({ part })) ?? [];
  const stock = recruitOf(shownRuleset(), look.id).parts;
  const title = refitText('fitted.title');
  return (
    <section className={styles.refits} aria-label={title}>
      <header>
        <Icon of={ICONS.refit} />
        <h3>{title}</h3>
        {ui('common.outOf', { value: refits.length, max: shownRuleset().expedition.refits.perUnit })}
        {unit && canChange && <NameButton unit={unit} />}
      </header>
      {look.nickname && <small>{refitText('fitted.recruit', { recruit: nameOf('unit', look.id) })}</small>}
      {refits.map(({ part, slot }, index) => {
        const stowed = slot === undefined ? undefined : stock[slot];
        const name = nameOf('part', part);
        return (
          <div key={index}>
            <span className={styles.names}>
              <PartTerm part={part} look={look}>
                <b>{name}</b>
              </PartTerm>
              {stowed && (
                <PartTerm part={stowed} look={look}>
                  <small>{refitText('fitted.stowed', { part: nameOf('part', stowed) })}</small>
                </PartTerm>
              )}
            </span>
            {unit && canChange && slot !== undefined && (
              <Button
                size="small"
                aria-label={refitText('fitted.takeOffPart', { part: name })}
                help={refitText('fitted.takeOffHelp')}
                onClick={sends({ type: 'removeRefit', unit: unit.id, slot })}
              >
                {refitText('fitted.takeOff')}
              </Button>
            )}
          </div>
        );
      })}
    </section>
  );
}

function PartTerm({ part, look, children }: { part: string; look: Look; children: ReactNode }) {
  const tip = (
    <Tip title={nameOf('part', part)}>
      <RuleText lines={describePart(part, look.rank)} />
    </Tip>
  );
  return (
    <Term side="left" tip={tip}>
      {children}
    </Term>
  );
}
