import { useEffect } from 'react';
import type { RoomOptions } from '../../../../sim/api/options.ts';
import { objectionToSignature } from '../../../../sim/workshop/signature.ts';
import { showIfRefused } from '../../../hud/act.ts';
import { Field } from '../../../kit/Field.tsx';
import { refusalText } from '../../../kit/notices.ts';
import { bring } from '../../../net/together.ts';
import { hasPacks, shownRuleset } from '../../../shownRuleset.ts';
import { paragraph } from '../../../text/describe/index.ts';
import { formatList } from '../../../text/numbers.ts';
import { skirmish } from '../../../text/skirmish.ts';
import { nameOfDesign, workshop } from '../../../text/workshop.ts';
import { OptionField, SWITCH } from '../../room/OptionField.tsx';
import { fitToBring, useSigned } from './playerSignatures.ts';
import styles from './Signature.module.css';
import { SignatureButton } from './SignatureButton.tsx';

/** What this player brings, with the reason for any that has to stay home. */
export function SignatureField({ label = skirmish('signature.title') }: { label?: string }) {
  const signed = useSigned();
  const names = fitToBring(signed).map(({ design }) => nameOfDesign(design));
  const reasons = signed.flatMap((machine) => {
    const objection = objectionToSignature(shownRuleset(), machine);
    return objection
      ? workshop('faults.ofUnit', { unit: nameOfDesign(machine.design), fault: refusalText(objection) })
      : [];
  });
  return (
    <Field
      label={label}
      note={reasons.length > 0 && <span className={styles.objection}>{paragraph(reasons)}</span>}
    >
      <span className={styles.brought}>
        <bdi>{names.length > 0 ? formatList(names) : skirmish('signature.none')}</bdi>
        {!hasPacks() && <SignatureButton />}
      </span>
    </Field>
  );
}

/** The room's switch, and this player's choice, of which the host is told as it changes. */
export function LobbySignatures({ options }: { options: RoomOptions }) {
  const signed = useSigned();
  const isOn = options.signatures ?? true;
  useEffect(() => void showIfRefused(bring(fitToBring(signed))), [signed]);
  return (
    <>
      <OptionField
        options={options}
        option="signatures"
        label={skirmish('signature.short')}
        value={isOn}
        {...SWITCH}
      />
      {isOn && <SignatureField label={skirmish('signature.youBring')} />}
    </>
  );
}
