import type { SkirmishRules } from '../../../sim/api/skirmishView.ts';
import { Panel } from '../../kit/Panel.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { formatNumber } from '../../text/numbers.ts';
import { skirmish } from '../../text/skirmish.ts';
import styles from './Skirmish.module.css';

/** How to win, and what the room and its ruleset add to that. */
export function FightRules({ caps, orders }: SkirmishRules) {
  const { battle, workshop } = shownRuleset();
  const { afterSeconds, percentPerSecond } = battle.overtime;
  return (
    <Panel className={styles.rules} heading={skirmish('rules.title')}>
      <ol>
        <li>
          {skirmish('rules.survival')}{' '}
          {percentPerSecond > 0 &&
            skirmish('rules.overtime', { seconds: afterSeconds, percent: percentPerSecond })}
        </li>
        <li>
          {skirmish('rules.centre', { seconds: workshop.skirmish.limitSeconds })}{' '}
          {!battle.flyersHoldCentre && skirmish('rules.flyers')}
        </li>
        <li>{skirmish('rules.cost')}</li>
      </ol>
      <p>
        {skirmish('rules.caps', { units: caps.units, cost: formatNumber(caps.cost) })}{' '}
        {battle.skirmishHiddenIsCamouflage && skirmish('rules.hidden')}{' '}
        {!orders && skirmish('rules.noOrders')}
      </p>
    </Panel>
  );
}
