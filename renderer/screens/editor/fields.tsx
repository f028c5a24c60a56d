/** What the tabs share. */
import { useState, type ReactNode } from 'react';
import type { Drawing } from '../../../sim/drawing/drawing.ts';
import { waveRoundsOf } from '../../../sim/drawing/starts.ts';
import { at } from '../../../sim/lookup.ts';
import { clamp } from '../../../sim/measures.ts';
import { Button } from '../../kit/Button.tsx';
import { REPEATABLE } from '../../kit/doubleClick.ts';
import { TextInput } from '../../kit/Field.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Select } from '../../kit/Select.tsx';
import { newEntryId } from '../../net/storedList.ts';
import { ownRuleset } from '../../shownRuleset.ts';
import { editorText } from '../../text/editor.ts';
import styles from './Tabs.module.css';

export interface TabProps {
  drawing: Drawing;
  /** Changes of one `run` are undone together. */
  change: (changes: Partial<Drawing>, run?: string) => void;
}

export interface RoundProps {
  round: number;
  onRound: (round: number) => void;
}

export function Labelled({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className={styles.labelled}>
      <small>{label}</small>
      {children}
    </div>
  );
}

interface NumberFieldProps {
  label: string;
  value: number;
  least: number;
  most: number;
  /** It is a whole number otherwise. */
  hasTenths?: boolean;
  onChange: (value: number) => void;
}

/** What is typed counts at once, within the limits. The field shows it as typed until it loses the focus. */
export function NumberField({ label, value, least, most, hasTenths, onChange }: NumberFieldProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const parts = hasTenths ? 10 : 1;
  return (
    <Labelled label={label}>
      <TextInput
        type="number"
        aria-label={label}
        min={least}
        max={most}
        step={1 / parts}
        value={typed ?? value}
        onChange={({ target }) => {
          setTyped(target.value);
          if (target.value !== '')
            onChange(clamp(Math.round(target.valueAsNumber * parts) / parts, least, most));
        }}
        onBlur={() => setTyped(null)}
        onKeyDown={({ key, currentTarget }) => (key === 'Enter' || key === 'Escape') && currentTarget.blur()}
      />
    </Labelled>
  );
}

/** Replaces the wave or the squad with a random one of a run's round. */
export function Deal({
  label,
  round,
  onRound,
  onDeal,
}: RoundProps & { label: string; onDeal: (seed: string) => void }) {
  const rounds = waveRoundsOf(ownRuleset());
  return (
    <div className={styles.pair}>
      <Select
        label={editorText('deal.label')}
        options={rounds.map((each) => editorText('deal.round', { round: each }))}
        chosen={rounds.indexOf(round)}
        onChange={(index) => onRound(at(rounds, index))}
      />
      <Button
        icon={ICONS.reroll}
        help={editorText('deal.help')}
        {...REPEATABLE}
        onClick={() => onDeal(newEntryId())}
      >
        {label}
      </Button>
    </div>
  );
}

export function RemoveButton({ name, onRemove }: { name: string; onRemove: (() => void) | undefined }) {
  return (
    <Button
      tone="quiet"
      size="small"
      icon={ICONS.close}
      aria-label={editorText('remove', { name })}
      disabled={!onRemove}
      onClick={onRemove}
    />
  );
}
