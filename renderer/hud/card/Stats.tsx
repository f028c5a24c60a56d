import { BODY_STATS, WEAPON_STATS, type BodyStat } from '../../../content/schema/terms.ts';
import type { Look } from '../../../sim/blueprint/kit.ts';
import type { Modifier } from '../../../sim/blueprint/source.ts';
import type { Chain, FinalStat } from '../../../sim/blueprint/stats.ts';
import type { Facing } from '../../../sim/board/tile.ts';
import type { UnitCard } from '../../../sim/battle/view/unitCard.ts';
import { describePart, FLAT_MEASURES, helpOf, nameOf, sourceName } from '../../text/describe/index.ts';
import { formatChange, formatNumber } from '../../text/numbers.ts';
import { ui } from '../../text/ui.ts';
import { STAT_ICONS } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { RuleText, RuleTip } from '../RuleText.tsx';
import { advantageOf } from './advantage.ts';
import { RangeGrid } from './RangeGrid.tsx';
import styles from './Stats.module.css';

const ALWAYS_SHOWN: readonly BodyStat[] = ['armour', 'resistance', 'block', 'speed', 'move', 'recharge'];
const DRAWN_AS_BARS: readonly BodyStat[] = ['health', 'capacity'];

export function measured(stat: FinalStat, value: number): string {
  const measure = FLAT_MEASURES[stat];
  return measure === 'percent' || measure === 'seconds'
    ? ui(`units.${measure}`, { value: formatNumber(value) })
    : formatNumber(value);
}

export function BodyStats({ stats }: { stats: UnitCard['stats'] }) {
  const changed = BODY_STATS.filter((stat) => stats[stat].value !== stats[stat].base);
  const shown = [...new Set([...ALWAYS_SHOWN, ...changed])].filter((stat) => !DRAWN_AS_BARS.includes(stat));
  return (
    <div className={styles.body}>
      {shown.map((stat) => (
        <StatRow key={stat} stat={stat} chain={stats[stat]} />
      ))}
    </div>
  );
}

interface WeaponStatsProps {
  weapon: UnitCard['weapons'][number];
  facing: Facing;
  look: Look;
}

export function WeaponStats({ weapon, facing, look }: WeaponStatsProps) {
  const fitting = [...look.blueprint.parts, ...look.items].find(({ part }) => part === weapon.part);
  const name = nameOf('part', weapon.part);
  const tip = (
    <Tip title={name}>
      <RuleText lines={describePart(weapon.part, fitting?.level ?? look.rank)} />
    </Tip>
  );
  return (
    <div className={styles.weapon}>
      <div className={styles.rows}>
        <h3>
          <Term side="left" tip={tip}>
            {name}
          </Term>
          <Term side="left" className={styles.type} tip={<RuleTip kind="damage" id={weapon.type} />}>
            {nameOf('damage', weapon.type)}
          </Term>
        </h3>
        {WEAPON_STATS.filter((stat) => stat !== 'splash' || weapon.splash.value > 0).map((stat) => (
          <StatRow key={stat} stat={stat} chain={weapon[stat]} />
        ))}
      </div>
      <RangeGrid cover={weapon.cover} facing={facing} />
    </div>
  );
}

interface StatProps {
  stat: FinalStat;
  chain: Chain;
}

export function StatRow({ stat, chain }: StatProps) {
  return (
    <Term className={styles.row} side="left" data-stat={stat} tip={<ChainTip stat={stat} chain={chain} />}>
      <Icon of={STAT_ICONS[stat]} />
      <span className={styles.name}>{ui(`statLabels.${stat}`)}</span>
      <b>{measured(stat, chain.value)}</b>
      <Difference stat={stat} chain={chain} />
    </Term>
  );
}

export function Difference({ stat, chain }: StatProps) {
  const advantage = advantageOf(stat, chain);
  return (
    advantage && (
      <small className={styles.difference} data-advantage={advantage}>
        {ui('sheet.difference', { change: formatChange(chain.value - chain.base) })}
      </small>
    )
  );
}

/** What a stat means, and each source that made it what it is. */
export function ChainTip({ stat, chain }: StatProps) {
  return (
    <Tip title={nameOf('stat', stat)} aside={measured(stat, chain.value)}>
      {helpOf('stat', stat)}
      <dl className={styles.chain}>
        <Link name={ui('sheet.base')} change={measured(stat, chain.base)} />
        {chain.modifiers.map((modifier, index) => (
          <Link key={index} name={sourceName(modifier.source)} change={changeOf(modifier)} />
        ))}
      </dl>
    </Tip>
  );
}

function Link({ name, change }: { name: string; change: string }) {
  return (
    <>
      <dt>{name}</dt>
      <dd>{change}</dd>
    </>
  );
}

function changeOf({ flat, percent }: Modifier): string {
  const inPercent = ui('units.percent', { value: formatChange(percent) });
  if (percent === 0) return formatChange(flat);
  return flat === 0 ? inPercent : `${formatChange(flat)} ${inPercent}`;
}
