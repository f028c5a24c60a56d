import { ELEMENTS } from '../../../content/schema/terms.ts';
import type { UnitCard } from '../../../sim/battle/view/unitCard.ts';
import { nameOf } from '../../text/describe/index.ts';
import { formatChange, formatNumber } from '../../text/numbers.ts';
import { ui } from '../../text/ui.ts';
import { ELEMENT_ICONS, STAT_ICONS, STATUS_ICONS } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { Meter } from '../../kit/Meter.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { Term } from '../../kit/Term.tsx';
import { RuleTip } from '../RuleText.tsx';
import styles from './Condition.module.css';
import { ChainTip, Difference } from './Stats.tsx';

/** How a unit stands right now: its bars, what it is doing and why, and what afflicts it. */
export function Condition({ card }: { card: UnitCard }) {
  return (
    <div className={styles.condition}>
      <Bar card={card} stat="health" />
      {card.stats.capacity.value > 0 && <Bar card={card} stat="capacity" />}
      {card.live && (
        <p className={styles.activity} data-testid="activity">
          {card.wreck
            ? ui(`wreck.${card.wreck.waiting}`, { seconds: card.wreck.seconds })
            : ui(`activities.${card.activity}`)}
        </p>
      )}
      <Afflictions card={card} />
    </div>
  );
}

function Bar({ card, stat }: { card: UnitCard; stat: 'health' | 'capacity' }) {
  const chain = card.stats[stat];
  const isHealth = stat === 'health';
  const value = isHealth ? card.health : card.charge;
  const label = isHealth ? nameOf('stat', 'health') : ui('sheet.charge');
  return (
    <Term side="left" tip={<ChainTip stat={stat} chain={chain} />}>
      <Meter
        label={label}
        value={value}
        max={chain.value}
        marks={!isHealth && card.skill ? [card.skill.castsAt] : []}
        colour={`color-mix(in srgb, var(${isHealth ? '--mint' : '--blue'}) 36%, var(--ink))`}
      >
        <span className={styles.label}>
          <Icon of={STAT_ICONS[stat]} />
          {label}
          {isHealth && card.shield > 0 && (
            <>
              <Icon of={STATUS_ICONS.shield} />
              {formatChange(card.shield)}
            </>
          )}
        </span>
        <span className={styles.label}>
          {ui('common.outOf', { value: formatNumber(value), max: formatNumber(chain.value) })}
          <Difference stat={stat} chain={chain} />
        </span>
      </Meter>
    </Term>
  );
}

function Afflictions({ card: { statuses, gauges, burst } }: { card: UnitCard }) {
  const elements = ELEMENTS.filter((element) => (burst ? burst.element === element : gauges[element] > 0));
  return (
    <div className={styles.afflictions}>
      {statuses.map(({ status, seconds }) => (
        <Term key={status} side="left" tip={<RuleTip kind="status" id={status} />}>
          <Tag>
            <Icon of={STATUS_ICONS[status]} />
            {nameOf('status', status)}
            {seconds !== null && ` ${ui('units.seconds', { value: Math.ceil(seconds) })}`}
          </Tag>
        </Term>
      ))}
      {elements.map((element) => (
        <Term key={element} side="left" tip={<RuleTip kind="element" id={element} />}>
          <Tag style={{ color: `var(--element-${element})` }}>
            <Icon of={ELEMENT_ICONS[element]} />
            {ui(burst ? 'sheet.burst' : 'sheet.gauge', {
              element: nameOf('element', element),
              value: burst ? Math.ceil(burst.seconds) : gauges[element],
            })}
          </Tag>
        </Term>
      ))}
    </div>
  );
}
