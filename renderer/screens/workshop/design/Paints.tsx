import { Radio } from '@base-ui/react/radio';
import { RadioGroup } from '@base-ui/react/radio-group';
import { bondIcon } from '../../../kit/gameIcons.ts';
import { Icon } from '../../../kit/Icon.tsx';
import { Tooltip } from '../../../kit/Tooltip.tsx';
import { liveryColour } from '../../../models/liveries.ts';
import { shownRuleset } from '../../../shownRuleset.ts';
import { nameOf } from '../../../text/describe/index.ts';
import { workshop } from '../../../text/workshop.ts';
import styles from './Paints.module.css';

const PLAIN = 'plain';

export function paints(): string[] {
  return [
    ...shownRuleset()
      .bonds.all.filter(({ kind }) => kind === 'foundry')
      .map(({ id }) => id),
    PLAIN,
  ];
}

export function Paints({ paint, onChange }: { paint: string; onChange: (paint: string) => void }) {
  return (
    <RadioGroup<string>
      className={styles.paints}
      aria-label={workshop('design.paint')}
      value={paint}
      onValueChange={(chosen) => onChange(chosen)}
    >
      {paints().map((option) => {
        const name =
          option === PLAIN
            ? workshop('design.plain')
            : workshop('design.colours', { name: nameOf('bond', option) });
        return (
          <Tooltip key={option} tip={name} side="bottom">
            <Radio.Root
              className={styles.paint}
              style={{ background: liveryColour(option) }}
              value={option}
              aria-label={name}
            >
              <Icon of={bondIcon(option)} />
            </Radio.Root>
          </Tooltip>
        );
      })}
    </RadioGroup>
  );
}
