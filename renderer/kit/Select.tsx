import type { KeyboardEvent } from 'react';
import styles from './Select.module.css';

interface SelectProps {
  label: string;
  options: readonly string[];
  /** The heading of each option. Those that share one must be neighbours. */
  groups?: readonly string[] | undefined;
  /** An index into the options. */
  chosen: number;
  onChange: (chosen: number) => void;
}

/** One choice among too many to show at once. */
export function Select({ label, options, groups, chosen, onChange }: SelectProps) {
  const entries = options.map((option, index) => (
    <option key={index} value={index}>
      {option}
    </option>
  ));
  return (
    <select
      className={styles.select}
      aria-label={label}
      value={chosen}
      onKeyDown={keepEscapeInList}
      onChange={({ target }) => onChange(target.selectedIndex)}
    >
      {groups
        ? [...new Set(groups)].map((group) => (
            <optgroup key={group} label={group}>
              {entries.filter((_, index) => groups[index] === group)}
            </optgroup>
          ))
        : entries}
    </select>
  );
}

/** An option has the focus only while the list is open. Esc then closes the list, and not the screen behind it. */
function keepEscapeInList(event: KeyboardEvent): void {
  if (event.key === 'Escape' && event.target instanceof HTMLOptionElement) event.stopPropagation();
}
