import { Slider as Base } from '@base-ui/react/slider';
import { useState } from 'react';
import styles from './Slider.module.css';

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  format: (value: number) => string;
  /** Called when the thumb is let go, so that what it sets may move the slider. */
  onChange: (value: number) => void;
}

export function Slider({ label, value, format, onChange, ...range }: SliderProps) {
  const [held, setHeld] = useState<number | null>(null);
  const letGo = (chosen: number) => {
    setHeld(null);
    onChange(chosen);
  };
  return (
    <Base.Root
      className={styles.slider}
      value={held ?? value}
      onValueChange={setHeld}
      onValueCommitted={letGo}
      {...range}
    >
      <Base.Control className={styles.control}>
        <Base.Track className={styles.track}>
          <Base.Indicator className={styles.fill} />
          <Base.Thumb className={styles.thumb} aria-label={label} />
        </Base.Track>
      </Base.Control>
      <span className={styles.value}>{format(held ?? value)}</span>
    </Base.Root>
  );
}
