import { useEffect, useEffectEvent } from 'react';
import {
  DEFAULT_BUTTONS,
  isEssential,
  PAD_ACTIONS,
  rivalForButton,
  withButton,
  type PadAction,
  type PadButton,
} from '../../../sim/settings/padBindings.ts';
import { awaitButton, buttonLabel, usePad } from '../../input/pad.ts';
import { ButtonCap } from '../../kit/KeyCap.tsx';
import { changeSettings, useSettings } from '../../store/settings.ts';
import { t } from '../../text/i18n.ts';
import { padText } from '../../text/pad.ts';
import { Binding, BindingList } from './BindingList.tsx';
import { useAsking } from './useAsking.ts';

/** Those that mean on a pad what they mean on the keys share their names. */
const nameOf = (action: PadAction) => t([`pad:actions.${action}`, `settings:actions.${action}`]);

const labelOf = (button: PadButton | 'none') =>
  button === 'none' ? padText('bindings.none') : buttonLabel(button);

export function PadBindings() {
  const buttons = useSettings((settings) => settings.buttons);
  // Another maker's pad has other labels.
  usePad((pad) => pad.family);
  const { asked, news, ask } = useAsking<PadAction>();

  const bind = useEffectEvent((action: PadAction, pressed: PadButton) => {
    const button = pressed === buttons[action] && !isEssential(action) ? 'none' : pressed;
    const rival = rivalForButton(buttons, action, button);
    const changed = withButton(buttons, action, button);
    const values = {
      action: nameOf(action),
      button: labelOf(button),
      rival: rival ? nameOf(rival) : '',
      freed: labelOf(buttons[action]),
    };
    if (changed) changeSettings({ buttons: changed });
    ask(null, padText(!changed ? 'bindings.needed' : rival ? 'bindings.swapped' : 'bindings.bound', values));
  });
  useEffect(() => (asked ? awaitButton((button) => bind(asked, button)) : undefined), [asked]);

  const prompt = (action: PadAction) =>
    padText(isEssential(action) || buttons[action] === 'none' ? 'bindings.prompt' : 'bindings.promptOrFree', {
      action: nameOf(action),
    });
  const reset = () => {
    changeSettings({ buttons: DEFAULT_BUTTONS });
    ask(null);
  };

  return (
    <BindingList
      news={news}
      advice={padText('bindings.advice')}
      resetLabel={padText('bindings.reset')}
      onReset={reset}
    >
      {PAD_ACTIONS.map((action) => (
        <Binding
          key={action}
          actionName={nameOf(action)}
          isAsked={asked === action}
          aria-label={padText('bindings.binding', {
            action: nameOf(action),
            button: labelOf(buttons[action]),
          })}
          onClick={() => ask(action, prompt(action))}
          onBlur={() => asked && ask(null)}
        >
          {asked === action ? '…' : buttons[action] === 'none' ? '–' : <ButtonCap button={buttons[action]} />}
        </Binding>
      ))}
    </BindingList>
  );
}
