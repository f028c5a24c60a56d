import { Field } from '../../hud/kit/Field.tsx';
import { Segmented } from '../../hud/kit/Segmented.tsx';
import { Slider } from '../../hud/kit/Slider.tsx';
import { CAMERAS, QUALITIES, useSettings, type Settings } from '../../store/settings.ts';
import { ui } from '../../text/ui.ts';
import styles from './Options.module.css';

const SCALE_RANGE = { min: 80, max: 150, step: 10 };

export function Options() {
  const { interfaceScale } = useSettings();
  const onOrOff = (isOn: boolean) => ui(isOn ? 'common.on' : 'common.off');
  return (
    <div className={styles.options}>
      <Choice
        setting="quality"
        options={QUALITIES}
        nameOf={(quality) => ui(`options.qualities.${quality}`)}
      />
      <Choice setting="camera" options={CAMERAS} nameOf={(camera) => ui(`options.cameras.${camera}`)} />
      <Field label={ui('options.interfaceScale')}>
        <Slider
          label={ui('options.interfaceScale')}
          value={interfaceScale}
          {...SCALE_RANGE}
          format={(value) => ui('units.percent', { value })}
          onChange={(value) => useSettings.setState({ interfaceScale: value })}
        />
      </Field>
      <Choice setting="reducedMotion" options={[false, true]} nameOf={onOrOff} />
      <Choice setting="oneTapBuy" options={[false, true]} nameOf={onOrOff} />
    </div>
  );
}

type Chosen = 'quality' | 'camera' | 'reducedMotion' | 'oneTapBuy';

interface ChoiceProps<Name extends Chosen> {
  setting: Name;
  options: readonly Settings[Name][];
  nameOf: (option: Settings[Name]) => string;
}

function Choice<Name extends Chosen>({ setting, options, nameOf }: ChoiceProps<Name>) {
  const value = useSettings((settings) => settings[setting]);
  const label = ui(`options.${setting}`);
  return (
    <Field label={label}>
      <Segmented
        label={label}
        options={options}
        value={value}
        nameOf={nameOf}
        onChange={(option) => useSettings.setState({ [setting]: option })}
      />
    </Field>
  );
}
