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
  /** Values to point out along the track. */
  marks?: number[];
  /** Called as the thumb is dragged. */
  onSlide?: (value: number) => void;
  /** Called when the thumb is let go, so that what it sets may move the slider. */
  onChange: (value: number) => void;
}

export function Slider({ label, value, format, marks = [], onSlide, onChange, ...range }: SliderProps) {
  const [held, setHeld] = useState<number | null>(null);
  const slide = (reached: number) => {
    setHeld(reached);
    onSlide?.(reached);
  };
  const letGo = (chosen: number) => {
    setHeld(null);
    onChange(chosen);
  };
  return (
    <Base.Root
      className={styles.slider}
      value={held ?? value}
      onValueChange={slide}
      onValueCommitted={letGo}
      {...range}
    >
      <Base.Control className={styles.control}>
        <Base.Track className={styles.track}>
          <Base.Indicator className={styles.fill} />
          {[...new Set(marks)].map((mark) => (
            <span
              key={mark}
              className={styles.mark}
              style={{ '--share': (mark - range.min) / (range.max - range.min) }}
            />
          ))}
          <Base.Thumb className={styles.thumb} aria-label={label} />
        </Base.Track>
      </Base.Control>
      <span className={styles.value}>{format(held ?? value)}</span>
    </Base.Root>
  );
}
