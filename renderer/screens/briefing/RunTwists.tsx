import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { twistsInForce } from '../../../sim/challenge/setup.ts';
import { TwistChips, TwistList } from '../../hud/twists/Twists.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { challengeText } from '../../text/challenges.ts';
import { formatNumber } from '../../text/numbers.ts';
import styles from './RunTwists.module.css';

/** The last ones are spelt out: those that were chosen, and the step's newest. The others are known by now. */
const MOST_SPELT_OUT = 3;

export function RunTwists({ view }: { view: ExpeditionView }) {
  const twists = twistsInForce(shownRuleset(), view);
  const known = twists.slice(0, -MOST_SPELT_OUT);
  if (twists.length === 0 && view.scoreToBeat === null) return null;
  return (
    <Panel className={styles.twists}>
      {view.scoreToBeat !== null && (
        <b className={styles.toBeat}>
          {challengeText('code.toBeat', { score: formatNumber(view.scoreToBeat) })}
        </b>
      )}
      {twists.length > 0 && <TwistList twists={twists.slice(-MOST_SPELT_OUT)} />}
      {known.length > 0 && <TwistChips twists={known} />}
    </Panel>
  );
}
