import type { ReactNode } from 'react';
import styles from './HudFrame.module.css';
import { useShownSheet, type SheetName } from './sheets.ts';

/** Panels that fold together. They stay mounted, so their keys go on working. */
export function FoldingSheet({ name, children }: { name: SheetName; children: ReactNode }) {
  const isOpen = useShownSheet() === name;
  return (
    <div className={styles.sheet} data-sheet={name} data-open={isOpen || undefined}>
      {children}
    </div>
  );
}
