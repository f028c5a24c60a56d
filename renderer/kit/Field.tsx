import type { ComponentProps, ReactNode } from 'react';
import styles from './Field.module.css';

interface FieldProps {
  label: string;
  /** A line under the control. */
  note?: ReactNode;
  children: ReactNode;
}

/** One row of a form. */
export function Field({ label, note, children }: FieldProps) {
  return (
    <div className={styles.field}>
      <span className={styles.label}>{label}</span>
      {children}
      {note && <p className={styles.note}>{note}</p>}
    </div>
  );
}

export function TextInput(props: ComponentProps<'input'>) {
  return <input className={styles.input} autoComplete="off" spellCheck={false} {...props} />;
}
