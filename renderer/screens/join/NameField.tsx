import { useState } from 'react';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { Field, TextInput } from '../../kit/Field.tsx';
import { refusalText } from '../../kit/notices.ts';
import { useSettings, changeSettings } from '../../store/settings.ts';
import { together } from '../../text/together.ts';
import { ui } from '../../text/ui.ts';

/** It stops at the limit and says so. `maxLength` would count an emoji or a rare character twice. */
export function NameField() {
  const name = useSettings((settings) => settings.name);
  const [wasCut, setWasCut] = useState(false);
  const limit = LIMITS.nameLength;
  function onType(typed: string): void {
    const characters = Array.from(typed);
    setWasCut(characters.length > limit);
    changeSettings({ name: characters.slice(0, limit).join('') });
  }
  return (
    <Field
      label={together('yourName')}
      note={wasCut && <span role="alert">{refusalText({ code: 'nameTooLong', values: { limit } })}</span>}
    >
      <TextInput
        aria-label={together('yourName')}
        placeholder={ui('title.defaultName')}
        value={name}
        onChange={(event) => onType(event.target.value)}
      />
    </Field>
  );
}
