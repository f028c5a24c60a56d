import { useEffect, type ReactNode } from 'react';
import {
  CAMERAS,
  PALETTES,
  QUALITIES,
  SCALES,
  VOLUMES,
  type Choices,
} from '../../../sim/settings/settings.ts';
import { Field } from '../../kit/Field.tsx';
import { Segmented } from '../../kit/Segmented.tsx';
import { Slider } from '../../kit/Slider.tsx';
import { fetchPackLanguages } from '../../net/packLanguages.ts';
import { useSettings, changeSettings, chooseQuality } from '../../store/settings.ts';
import { languageName, LANGUAGES } from '../../text/i18n.ts';
import { usePackLanguages } from '../../text/packLines.ts';
import { settingsText } from '../../text/settings.ts';
import { ui } from '../../text/ui.ts';
import { NameField } from '../join/NameField.tsx';
import styles from './Settings.module.css';

export function GamePage() {
  const language = useSettings((settings) => settings.language);
  const ofPacks = usePackLanguages();
  useEffect(() => void fetchPackLanguages(), []);
  return (
    <>
      <NameField />
      <Choice
        setting="language"
        options={[...new Set([...LANGUAGES, ...ofPacks, language])]}
        nameOf={languageName}
      />
      <Switch setting="oneTapBuy" note={settingsText('notes.oneTapBuy')} />
      <Switch setting="captions" note={settingsText('notes.captions')} />
      <Switch setting="debugOverlay" />
    </>
  );
}

export function DisplayPage() {
  return (
    <>
      <Choice
        setting="quality"
        options={QUALITIES}
        onChoose={chooseQuality}
        nameOf={(quality) => settingsText(`qualities.${quality}`)}
        note={settingsText('notes.quality')}
      />
      {document.fullscreenEnabled && <Switch setting="fullscreen" />}
      <Choice setting="camera" options={CAMERAS} nameOf={(camera) => settingsText(`cameras.${camera}`)} />
      <Switch setting="closeUps" note={settingsText('notes.closeUps')} />
      <Percentage
        setting="interfaceScale"
        {...SCALES}
        step={10}
        note={settingsText('notes.interfaceScale')}
      />
      <Switch setting="reducedMotion" />
      <Choice
        setting="palette"
        options={PALETTES}
        nameOf={(palette) => settingsText(`palettes.${palette}`)}
        note={(['mint', 'amber', 'red'] as const).map((token) => (
          <span key={token} className={styles.swatch} style={{ color: `var(--${token})` }}>
            {settingsText(`swatches.${token}`)}
          </span>
        ))}
      />
    </>
  );
}

export function SoundPage() {
  return (['masterVolume', 'musicVolume', 'effectsVolume'] as const).map((setting) => (
    <Percentage key={setting} setting={setting} {...VOLUMES} step={5} />
  ));
}

/** The settings whose values are of this type. The name has a field of its own. */
type SettingOf<Value> = Exclude<
  { [Name in keyof Choices]: Choices[Name] extends Value ? Name : never }[keyof Choices],
  'name' | 'firstRun' | 'tutorialOver' | 'hintsSeen' | 'difficulty' | 'step' | 'length'
>;

interface RowProps<Name> {
  setting: Name;
  note?: ReactNode;
}

interface ChoiceProps<Name extends keyof Choices> extends RowProps<Name> {
  options: readonly Choices[Name][];
  nameOf: (option: Choices[Name]) => string;
  /** In place of only changing the setting. */
  onChoose?: (option: Choices[Name]) => void;
}

function Choice<Name extends SettingOf<string | boolean>>({
  setting,
  note,
  onChoose,
  ...choice
}: ChoiceProps<Name>) {
  const value = useSettings((settings: Choices) => settings[setting]);
  const label = settingsText(`names.${setting}`);
  const choose = onChoose ?? ((option: Choices[Name]) => changeSettings({ [setting]: option }));
  return (
    <Field label={label} note={note}>
      <Segmented label={label} value={value} onChange={choose} {...choice} />
    </Field>
  );
}

function Switch(row: RowProps<SettingOf<boolean>>) {
  return <Choice {...row} options={[false, true]} nameOf={(isOn) => ui(isOn ? 'common.on' : 'common.off')} />;
}

function Percentage({
  setting,
  note,
  ...range
}: RowProps<SettingOf<number>> & { min: number; max: number; step: number }) {
  const chosen = useSettings((settings) => settings[setting]);
  const label = settingsText(`names.${setting}`);
  return (
    <Field label={label} note={note}>
      <Slider
        label={label}
        value={chosen}
        {...range}
        format={(value) => ui('units.percent', { value })}
        onChange={(value) => changeSettings({ [setting]: value })}
      />
    </Field>
  );
}
