import type { Standing } from '../../../sim/record/standing.ts';
import { Empty } from '../../kit/Empty.tsx';
import { ICONS } from '../../kit/icons.ts';
import { recordText } from '../../text/record.ts';
import { RunList } from './RunList.tsx';

export function DailiesPage({ standing: { dailies } }: { standing: Standing }) {
  if (dailies.size === 0) return <Empty icon={ICONS.time} text={recordText('dailies.none')} />;
  const latestFirst = [...dailies].toSorted(([a], [b]) => b.localeCompare(a));
  return <RunList runs={latestFirst.map(([, run]) => run)} />;
}
