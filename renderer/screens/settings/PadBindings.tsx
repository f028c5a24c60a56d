import { useEffect, useEffectEvent, useState } from 'react';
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
import { Button } from '../../kit/Button.tsx';
import { ButtonCap } from '../../kit/KeyCap.tsx';
import { changeSettings, useSettings } from '../../store/settings.ts';
import { t } from '../../text/i18n.ts';
import { padText } from '../../text/pad.ts';
import styles from './Settings.module.css';

/** Those that mean on a pad what they mean on the keys share their names. */
const nameOf = (action: PadAction) => t([`pad:actions.${action}`, `settings:actions.${action}`]);

const labelOf = (button: PadButton | 'none') =>
  button === 'none' ? padText('bindings.none') : buttonLabel(button);

export function PadBindings() {
  const buttons = useSettings((settings) => settings.buttons);
  // Another maker's pad has other labels.
  usePad((pad) => pad.family);
  const [asked, setAsked] = useState<PadAction | null>(null);
  const [news, setNews] = useState<string | null>(null);

  const ask = (action: PadAction | null, line: string | null = null) => {
    setAsked(action);
    setNews(line);
  };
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
    <>
      <div className={styles.keyNews}>
        <p role="status" data-news={news !== null || undefined}>
          {news ?? padText('bindings.advice')}
        </p>
        <Button size="small" onClick={reset}>
          {padText('bindings.reset')}
        </Button>
      </div>
      <ul className={styles.keys}>
        {PAD_ACTIONS.map((action) => (
          <li key={action}>
            {nameOf(action)}
            <Button
              size="small"
              tone={asked === action ? 'gold' : 'plain'}
              aria-label={padText('bindings.binding', {
                action: nameOf(action),
                button: labelOf(buttons[action]),
              })}
              onClick={() => ask(action, prompt(action))}
              onBlur={() => asked && ask(null)}
            >
              {asked === action ? (
                '…'
              ) : buttons[action] === 'none' ? (
                '–'
              ) : (
                <ButtonCap button={buttons[action]} />
              )}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
