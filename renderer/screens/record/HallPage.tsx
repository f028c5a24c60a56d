import type { Standing } from '../../../sim/record/standing.ts';
import type { HallMachine } from '../../../sim/stored/record.ts';
import { Stars } from '../../hud/marks.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { liveryColour } from '../../models/liveries.ts';
import { Portrait } from '../../models/Portrait.tsx';
import { nameOrId } from '../../text/describe/index.ts';
import { formatShort } from '../../text/numbers.ts';
import { recordText } from '../../text/record.ts';
import { lookOfMachine } from './looks.ts';
import styles from './pages.module.css';
import { RunList } from './RunList.tsx';

export function HallPage({ standing }: { standing: Standing }) {
  const wins = standing.runs.filter(({ won }) => won);
  if (wins.length === 0) return <Empty icon={ICONS.machine} text={recordText('hall.none')} />;
  return (
    <RunList
      runs={wins}
      below={({ machines }) => (
        <ul className={styles.machines}>
          {machines.map((machine, index) => (
            <Machine key={index} machine={machine} />
          ))}
        </ul>
      )}
    />
  );
}

function Machine({ machine }: { machine: HallMachine }) {
  const look = lookOfMachine(machine);
  return (
    <li style={look ? { '--accent': liveryColour(look.livery) } : undefined}>
      {look ? <Portrait look={look} size={96} /> : <Icon of={ICONS.machine} size="3rem" />}
      <Stars level={machine.rank} />
      <b>
        <bdi>{machine.name || nameOrId('unit', machine.unit)}</bdi>
      </b>
      <small>{recordText('hall.dealt', { value: formatShort(machine.dealt) })}</small>
    </li>
  );
}
