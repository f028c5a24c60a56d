/** A room option that the leader picks from a few choices. */
import type { RoomOptions } from '../../../sim/api/options.ts';
import { showIfRefused } from '../../hud/act.ts';
import { Field } from '../../kit/Field.tsx';
import { Segmented } from '../../kit/Segmented.tsx';
import { lead } from '../../net/together.ts';
import { ui } from '../../text/ui.ts';

interface OptionFieldProps<Key extends keyof RoomOptions, Value> {
  options: RoomOptions;
  option: Key;
  label: string;
  value: Value;
  choices: readonly Value[];
  nameOf: (choice: Value) => string;
}

export function OptionField<
  Key extends keyof RoomOptions,
  Value extends Extract<RoomOptions[Key], string | number | boolean>,
>({ options, option, choices, ...rest }: OptionFieldProps<Key, Value>) {
  const set = (choice: Value) => lead({ type: 'options', options: { ...options, [option]: choice } });
  return (
    <Field label={rest.label}>
      <Segmented options={choices} onChange={(choice) => void showIfRefused(set(choice))} {...rest} />
    </Field>
  );
}

export const SWITCH = {
  choices: [true, false],
  nameOf: (isOn: boolean) => ui(isOn ? 'common.on' : 'common.off'),
};
