import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../kit/Button.tsx';
import styles from './Settings.module.css';

interface BindingListProps {
  /** What has just happened or is asked for. Without any, the advice shows. */
  news: string | null;
  advice: string;
  resetLabel: string;
  onReset: () => void;
  children: ReactNode;
}

/** The actions with their keys, or with a gamepad's buttons. */
export function BindingList({ news, advice, resetLabel, onReset, children }: BindingListProps) {
  return (
    <>
      <div className={styles.keyNews}>
        <p role="status" data-news={news !== null || undefined}>
          {news ?? advice}
        </p>
        <Button size="small" onClick={onReset}>
          {resetLabel}
        </Button>
      </div>
      <ul className={styles.keys}>{children}</ul>
    </>
  );
}

interface BindingProps extends ComponentProps<typeof Button> {
  actionName: string;
  /** It waits for a press. */
  isAsked: boolean;
}

export function Binding({ actionName, isAsked, ...button }: BindingProps) {
  return (
    <li>
      {actionName}
      <Button size="small" tone={isAsked ? 'gold' : 'plain'} {...button} />
    </li>
  );
}
