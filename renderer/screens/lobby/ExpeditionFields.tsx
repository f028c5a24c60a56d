import { useState } from 'react';
import { isOwnLength } from '../../../content/schema/expeditionTuning.ts';
import type { RoomOptions } from '../../../sim/api/options.ts';
import { dailyOptions } from '../../../sim/challenge/daily.ts';
import { runSetupOf } from '../../../sim/challenge/setup.ts';
import { atStep, stepOf } from '../../../sim/challenge/steps.ts';
import { lengthsOf, roundsOf } from '../../../sim/expedition/calendar.ts';
import { showIfRefused } from '../../hud/act.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { Field } from '../../kit/Field.tsx';
import { Segmented } from '../../kit/Segmented.tsx';
import { lead } from '../../net/together.ts';
import { today } from '../../record/today.ts';
import { rulesetWithoutPacks, shownRuleset } from '../../shownRuleset.ts';
import { challengeText } from '../../text/challenges.ts';
import { together } from '../../text/together.ts';
import { ui } from '../../text/ui.ts';
import { OptionField, SWITCH } from '../room/OptionField.tsx';
import { RunFacts } from '../RunFacts.tsx';
import { CodeForm } from '../runSetup/CodeForm.tsx';
import { StepField } from '../runSetup/StepField.tsx';
import { TwistField } from '../runSetup/TwistField.tsx';
import { LobbySignatures } from '../workshop/signature/SignatureField.tsx';
import { nameOf } from '../../text/describe/index.ts';
import styles from './ExpeditionFields.module.css';

const KINDS = ['custom', 'daily', 'code'] as const;

/** A daily and a challenge code each fix the whole run, its seed included. */
export function kindOfRun({ daily, scoreToBeat }: RoomOptions): (typeof KINDS)[number] {
  if (daily !== undefined) return 'daily';
  return scoreToBeat === undefined ? 'custom' : 'code';
}

export function ExpeditionFields({ options, isLeader }: { options: RoomOptions; isLeader: boolean }) {
  const [isPasting, setPasting] = useState(false);
  const kind = kindOfRun(options);
  const set = (change: Partial<RoomOptions>) =>
    void showIfRefused(lead({ type: 'options', options: { ...options, ...change } }));
  const setRun = (run: Partial<RoomOptions>) =>
    set({ seed: '', twists: undefined, daily: undefined, scoreToBeat: undefined, ...run });

  function choose(next: typeof kind): void {
    if (next === 'code' && isLeader) setPasting(true);
    else setRun(next === 'daily' ? dailyOptions(rulesetWithoutPacks(), today()) : {});
  }

  return (
    <>
      <Field label={challengeText('lobby.label')}>
        <Segmented
          label={challengeText('lobby.label')}
          options={KINDS}
          value={kind}
          nameOf={(each) => challengeText(`lobby.${each}`)}
          onChange={choose}
        />
      </Field>
      {kind === 'custom' ? (
        <>
          <StepField step={stepOf(options)} onChange={(step) => set(atStep(step))} />
          <TwistField
            step={stepOf(options)}
            twists={options.twists ?? []}
            onChange={
              isLeader ? (twists) => set({ twists: twists.length > 0 ? twists : undefined }) : undefined
            }
          />
          <OptionField
            options={options}
            option="length"
            label={ui('newRun.length')}
            value={options.length}
            choices={lengthsOf(shownRuleset())}
            nameOf={(length) =>
              isOwnLength(length)
                ? together('lobby.rounds', { count: roundsOf(shownRuleset(), length) })
                : nameOf('plan', length)
            }
          />
        </>
      ) : (
        <RunFacts view={runSetupOf(shownRuleset(), options)} />
      )}
      <OptionField
        options={options}
        option="timers"
        label={together('lobby.timers')}
        value={options.timers}
        {...SWITCH}
      />
      {kind !== 'daily' && <LobbySignatures options={options} />}
      {isPasting && (
        <Dialog
          title={challengeText('code.name')}
          className={styles.dialog}
          onClose={() => setPasting(false)}
        >
          <CodeForm
            onAccept={({ choices }) => {
              setPasting(false);
              setRun(choices);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
