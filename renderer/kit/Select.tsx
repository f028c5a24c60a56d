import styles from './Select.module.css';

interface SelectProps {
  label: string;
  options: readonly string[];
  /** An index into the options. */
  chosen: number;
  onChange: (chosen: number) => void;
}

/** One choice among too many to show at once. */
export function Select({ label, options, chosen, onChange }: SelectProps) {
  return (
    <select
      className={styles.select}
      aria-label={label}
      value={chosen}
      onChange={({ target }) => onChange(target.selectedIndex)}
    >
      {options.map((option, index) => (
        <option key={index} value={index}>
          {option}
        </option>
      ))}
    </select>
  );
}
