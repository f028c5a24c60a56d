import { Field, TextInput } from '../../hud/kit/Field.tsx';
import { useSettings } from '../../store/settings.ts';
import { together } from '../../text/together.ts';
import { ui } from '../../text/ui.ts';

export function NameField() {
  const name = useSettings((settings) => settings.name);
  return (
    <Field label={together('yourName')}>
      <TextInput
        aria-label={together('yourName')}
        placeholder={ui('title.defaultName')}
        value={name}
        onChange={(event) => useSettings.setState({ name: event.target.value })}
      />
    </Field>
  );
}
