import type { HelpTotal } from '../../../sim/expedition/queries/help.ts';
import { Icon } from '../../kit/Icon.tsx';
import { TEAM_ICONS } from '../team/icons.ts';
import { seatColour } from '../team/members.ts';
import { helpLines } from './helpLines.ts';
import styles from './HelpList.module.css';

/** What teammates did for one seat, each line under its helper's colour. */
export function HelpList({ totals, names }: { totals: readonly HelpTotal[]; names: readonly string[] }) {
  if (totals.length === 0) return null;
  return (
    <ul className={styles.list} data-testid="help">
      {helpLines(totals, names).map(({ kind, by, text }) => (
        <li key={`${by} ${kind}`}>
          <Icon of={TEAM_ICONS[kind]} color={seatColour(by)} />
          <span>{text}</span>
        </li>
      ))}
    </ul>
  );
}
