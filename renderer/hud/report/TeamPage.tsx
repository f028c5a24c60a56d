import type { HelpTotal } from '../../../sim/expedition/queries/help.ts';
import { HelpList } from './HelpList.tsx';
import { seatColour } from '../team/members.ts';
import { Panel } from '../../kit/Panel.tsx';
import { waveText } from '../../text/wave.ts';
import styles from './TeamPage.module.css';

/** For each player, what the others did for them all run. */
export function TeamPage({ seats }: { seats: { name: string; help?: HelpTotal[] | undefined }[] }) {
  const names = seats.map(({ name }) => name);
  return (
    <section className={styles.page} aria-label={waveText('help.title')}>
      {seats.map(({ name, help = [] }, seat) => (
        <Panel key={seat} className={styles.seat} style={{ '--accent': seatColour(seat) }}>
          <h3>{waveText('help.for', { name })}</h3>
          <HelpList totals={help} names={names} />
          {help.length === 0 && <p>{waveText('help.nothing')}</p>}
        </Panel>
      ))}
    </section>
  );
}
