import type { RunSetup } from '../../sim/api/runSetup.ts';
import { twistsInForce } from '../../sim/challenge/setup.ts';
import { roundsOf } from '../../sim/expedition/calendar.ts';
import { TwistChips } from '../hud/twists/Twists.tsx';
import { Word } from '../kit/Term.tsx';
import { shownRuleset } from '../shownRuleset.ts';
import { challengeText, dailyName, stepName } from '../text/challenges.ts';
import { formatNumber } from '../text/numbers.ts';
import { withPacks } from '../text/packMark.ts';
import { ui } from '../text/ui.ts';
import styles from './RunFacts.module.css';

/** What someone needs to play this same run. `isBrief` leaves out the twists and the score to beat. */
export function RunFacts({ view, isBrief = false }: { view: RunSetup; isBrief?: boolean }) {
  const { step, length, seed, daily, scoreToBeat } = view;
  const packs = shownRuleset().packs.map(({ name }) => name);
  const twists = twistsInForce(shownRuleset(), view);
  return (
    <span className={styles.facts}>
      <span>{ui('facts.run', { difficulty: stepName(step), rounds: roundsOf(shownRuleset(), length) })}</span>
      {daily === null ? (
        <span>
          <Word word="seed" tabIndex={-1} /> <b className={styles.seed}>{seed}</b>
        </span>
      ) : (
        <b>{dailyName(daily)}</b>
      )}
      {packs.length > 0 && daily === null && scoreToBeat === null && (
        <b className={styles.packs}>{withPacks(packs)}</b>
      )}
      {!isBrief && scoreToBeat !== null && (
        <b>{challengeText('code.toBeat', { score: formatNumber(scoreToBeat) })}</b>
      )}
      {!isBrief && twists.length > 0 && <TwistChips twists={twists} />}
    </span>
  );
}
