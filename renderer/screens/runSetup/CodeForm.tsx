import { useState, type SubmitEvent } from 'react';
import { runSetupOf } from '../../../sim/challenge/setup.ts';
import { fromChallengeCode, type Challenge } from '../../../sim/stored/challengeCodes.ts';
import { Button } from '../../kit/Button.tsx';
import { TextInput } from '../../kit/Field.tsx';
import { rulesetWithoutPacks } from '../../shownRuleset.ts';
import { challengeText } from '../../text/challenges.ts';
import { RunFacts } from '../RunFacts.tsx';
import styles from './RunSetup.module.css';

/** What is pasted is read at once, and shown before anything starts. */
export function CodeForm({ onAccept }: { onAccept: (challenge: Challenge, pressed: Element) => void }) {
  const [pasted, setPasted] = useState('');
  const reading = fromChallengeCode(rulesetWithoutPacks(), pasted);

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if ('choices' in reading) onAccept(reading, event.nativeEvent.submitter ?? event.currentTarget);
  }

  return (
    <form className={styles.form} onSubmit={onSubmit}>
      <div className={styles.row}>
        <TextInput
          aria-label={challengeText('code.name')}
          placeholder={challengeText('code.paste')}
          autoCapitalize="characters"
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
        <Button type="submit" disabled={'why' in reading}>
          {challengeText('code.accept')}
        </Button>
      </div>
      <div role="status" className={styles.reading}>
        {'choices' in reading ? (
          <ChallengeFacts challenge={reading} />
        ) : pasted.trim() === '' ? (
          challengeText('code.note')
        ) : (
          <span className={styles.failure}>{challengeText(`code.failures.${reading.why}`, reading)}</span>
        )}
      </div>
    </form>
  );
}

function ChallengeFacts({ challenge: { choices, seats, isFromOtherRules } }: { challenge: Challenge }) {
  return (
    <>
      <RunFacts view={runSetupOf(rulesetWithoutPacks(), choices)} />
      {seats > 1 && <p>{challengeText('code.team', { seats })}</p>}
      {isFromOtherRules && <p>{challengeText('code.otherRules')}</p>}
    </>
  );
}
