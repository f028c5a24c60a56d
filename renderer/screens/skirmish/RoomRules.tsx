/** The lobby's fields for choosing a mode, and for a Skirmish. */
import { useState } from 'react';
import { MODE_IDS, type RoomOptions } from '../../../sim/api/options.ts';
import { faultsOfArmy, type Caps } from '../../../sim/workshop/army.ts';
import { rulesOf } from '../../../sim/skirmish/rules.ts';
import { Button } from '../../kit/Button.tsx';
import { Field } from '../../kit/Field.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { formatNumber } from '../../text/numbers.ts';
import { skirmish } from '../../text/skirmish.ts';
import { faultText, nameOfArmy } from '../../text/workshop.ts';
import { OptionField, SWITCH } from '../room/OptionField.tsx';
import { WORKSHOP_ICONS } from '../workshop/icons.ts';
import { ArmyDialog } from './ArmyGrid.tsx';
import { useCandidates, chooseArmy } from '../armyChoice/store.ts';
import styles from './Setup.module.css';
import { EditArmy } from './EditArmy.tsx';

/** The caps on offer are these multiples of the usual ones. */
const SIZES = [0.25, 0.5, 1, 2];
const usualCaps = () => rulesOf(shownRuleset()).caps;

export function ModeField({ options }: { options: RoomOptions }) {
  return (
    <OptionField
      options={options}
      option="mode"
      label={skirmish('room.mode')}
      value={options.mode}
      choices={MODE_IDS}
      nameOf={(mode) => skirmish(`room.modes.${mode}`)}
    />
  );
}

export function SkirmishFields({ options }: { options: RoomOptions }) {
  const { caps, orders } = rulesOf(shownRuleset(), options);
  const capField = (option: 'costCap' | 'unitCap', cap: keyof Caps) => (
    <OptionField
      options={options}
      option={option}
      label={skirmish(`room.${option}`)}
      value={caps[cap]}
      choices={SIZES.map((size) => Math.round(usualCaps()[cap] * size))}
      nameOf={formatNumber}
    />
  );
  return (
    <>
      {capField('costCap', 'cost')}
      {capField('unitCap', 'units')}
      <OptionField
        options={options}
        option="orders"
        label={skirmish('room.orders')}
        value={orders}
        {...SWITCH}
      />
      <ArmyField caps={caps} />
    </>
  );
}

/** Choosing it here leaves all of the placement's time for placing it. */
function ArmyField({ caps }: { caps: Caps }) {
  const { chosen, passedOver } = useCandidates();
  const [isChoosing, setIsChoosing] = useState(false);
  if (!chosen) return null;
  const [fault] = faultsOfArmy(shownRuleset(), chosen.army, caps);
  const objection = fault ? faultText(fault, chosen.army) : passedOver;
  const note = objection && <span className={styles.fault}>{objection}</span>;
  return (
    <Field label={skirmish('setup.yours')} note={note}>
      <span className={styles.row}>
        <Button icon={WORKSHOP_ICONS.army} onClick={() => setIsChoosing(true)}>
          <bdi>{nameOfArmy(chosen.army)}</bdi>
        </Button>
        <EditArmy chosen={chosen} />
      </span>
      {isChoosing && (
        <ArmyDialog
          caps={caps}
          onClose={() => setIsChoosing(false)}
          onPick={({ id }) => {
            chooseArmy(id);
            setIsChoosing(false);
          }}
        />
      )}
    </Field>
  );
}
