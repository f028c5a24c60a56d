import type { KeyboardEvent } from 'react';
import {
  BOUND_ACTIONS,
  DEFAULT_KEYS,
  keySchema,
  rebound,
  rivalFor,
  type BoundAction,
} from '../../../sim/settings/keyBindings.ts';
import { keyLabel, pressedKey } from '../../input/keys.ts';
import { useSettings, changeSettings } from '../../store/settings.ts';
import { settingsText } from '../../text/settings.ts';
import { Binding, BindingList } from './BindingList.tsx';
import { useAsking } from './useAsking.ts';

/** They begin a chord, or leave the button, and so are no answer to "Press a key". */
const PASSING_KEYS = new Set(['Control', 'Meta', 'Shift', 'Alt', 'AltGraph', 'Tab']);

const nameOf = (action: BoundAction) => settingsText(`actions.${action}`);

export function KeyBindings() {
  const keys = useSettings((settings) => settings.keys);
  const { asked, news, ask } = useAsking<BoundAction>();

  const onKeyDown = (event: KeyboardEvent) => {
    if (!asked || PASSING_KEYS.has(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') return ask(null);
    const key = keySchema.safeParse(pressedKey(event.nativeEvent)).data;
    if (!key) return ask(asked, settingsText('keys.reserved'));

    const rival = rivalFor(keys, asked, key);
    const values = { action: nameOf(asked), key: keyLabel(key), freed: keyLabel(keys[asked]) };
    changeSettings({ keys: rebound(keys, asked, key) });
    ask(
      null,
      rival
        ? settingsText('keys.swapped', { ...values, rival: nameOf(rival) })
        : settingsText('keys.bound', values),
    );
  };
  const reset = () => {
    changeSettings({ keys: DEFAULT_KEYS });
    ask(null);
  };

  return (
    <BindingList
      news={news}
      advice={settingsText('keys.advice')}
      resetLabel={settingsText('keys.reset')}
      onReset={reset}
    >
      {BOUND_ACTIONS.map((action) => (
        <Binding
          key={action}
          actionName={nameOf(action)}
          isAsked={asked === action}
          aria-label={settingsText('keys.binding', {
            action: nameOf(action),
            key: keyLabel(keys[action]),
          })}
          onClick={() => ask(action, settingsText('keys.prompt', { action: nameOf(action) }))}
          onKeyDown={onKeyDown}
          onBlur={() => asked && ask(null)}
        >
          {asked === action ? settingsText('keys.waiting') : keyLabel(keys[action])}
        </Binding>
      ))}
    </BindingList>
  );
}
