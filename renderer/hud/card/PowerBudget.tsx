import type { Kit } from '../../../sim/blueprint/kit.ts';
import type { Stats } from '../../../sim/blueprint/stats.ts';
import { powerBudgetOf, type PowerBudget as Budget } from '../../../sim/workshop/power.ts';
import { Meter } from '../../kit/Meter.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { formatChange, formatNumber, tenths } from '../../text/numbers.ts';
import { workshop } from '../../text/workshop.ts';
import styles from './PowerBudget.module.css';

/** Without `stats`, those of the kit by itself. */
export function PowerBudget({ kit, stats }: { kit: Kit; stats?: Stats }) {
  const budget = powerBudgetOf(shownRuleset(), kit, stats);
  const { recharge, upkeep, shots } = budget;
  const spare = recharge - upkeep - shots;
  const max = Math.max(recharge, upkeep + shots);
  const name = workshop('power.name');
  return (
    <section className={styles.section} aria-label={name}>
      <h2>
        {name}
        <Term
          className={styles.spare}
          side="left"
          data-short={spare < 0 || undefined}
          tip={<Tip title={name}>{workshop('power.help')}</Tip>}
        >
          {workshop('power.spare', { change: formatChange(tenths(spare)) })}
        </Term>
      </h2>
      <Meter label={workshop('power.recharge')} value={recharge} max={max} colour="var(--meter)">
        {workshop('power.recharge')} <span>{formatNumber(recharge)}</span>
      </Meter>
      <Meter
        label={workshop('power.drain')}
        value={upkeep + shots}
        max={max}
        colour={spare < 0 ? 'var(--red-deep)' : 'var(--gold-deep)'}
      >
        {workshop('power.drainOf', { upkeep: formatNumber(upkeep), shots: formatNumber(tenths(shots)) })}
        <span>{formatNumber(tenths(upkeep + shots))}</span>
      </Meter>
      <p className={styles.outlook} data-short={spare < 0 || undefined}>
        {outlookOf(budget, kit.skill !== null)}
      </p>
    </section>
  );
}

function outlookOf({ secondsToSkill, secondsToBrownOut }: Budget, hasSkill: boolean): string {
  if (secondsToBrownOut !== null) return workshop('power.brownOut', { seconds: secondsToBrownOut });
  if (!hasSkill) return workshop('power.steady');
  if (secondsToSkill === null) return workshop('power.neverCasts');
  return workshop(secondsToSkill === 0 ? 'power.castsAtOnce' : 'power.casts', { seconds: secondsToSkill });
}
