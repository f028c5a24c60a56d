import clsx from 'clsx';
import { twistIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { memoised } from '../../kit/memoised.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip, type Side } from '../../kit/Tooltip.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { challengeText } from '../../text/challenges.ts';
import { describeTwist, nameOf, twistHelp } from '../../text/describe/index.ts';
import { RuleText } from '../RuleText.tsx';
import styles from './Twists.module.css';

/** In the colour of its temper. */
export function TwistIcon({ twist }: { twist: string }) {
  return (
    <span className={clsx(styles.icon, styles[shownRuleset().twists.get(twist).temper])}>
      <Icon of={twistIcon(twist)} />
    </span>
  );
}

function TwistTip({ twist }: { twist: string }) {
  return (
    <Tip
      title={nameOf('twist', twist)}
      aside={challengeText(`twists.${shownRuleset().twists.get(twist).temper}`)}
    >
      <i>{twistHelp(twist)}</i>
      <RuleText lines={describeTwist(twist)} />
    </Tip>
  );
}

/** Only its icon, for the HUD. */
export const TwistTerm = memoised(function TwistTerm({ twist, side }: { twist: string; side: Side }) {
  return (
    <Term aria-label={nameOf('twist', twist)} side={side} tip={<TwistTip twist={twist} />}>
      <TwistIcon twist={twist} />
    </Term>
  );
});

/** Each by its name. */
export function TwistChips({ twists }: { twists: string[] }) {
  return (
    <span role="group" aria-label={challengeText('twists.label')} className={styles.chips}>
      {twists.map((twist) => (
        <Term key={twist} className={styles.chip} tip={<TwistTip twist={twist} />}>
          <TwistIcon twist={twist} />
          {nameOf('twist', twist)}
        </Term>
      ))}
    </span>
  );
}

/** Each with what it does. */
export function TwistList({ twists }: { twists: string[] }) {
  return (
    <div role="group" aria-label={challengeText('twists.label')} className={styles.list}>
      {twists.map((twist) => (
        <Term key={twist} className={styles.entry} tip={<TwistTip twist={twist} />}>
          <TwistIcon twist={twist} />
          <span>
            <b>{nameOf('twist', twist)}</b>
            {twistHelp(twist)}
          </span>
        </Term>
      ))}
    </div>
  );
}
