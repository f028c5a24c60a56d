import type { HelpTotal } from '../../../sim/expedition/queries/help.ts';
import { nameOrId } from '../../text/describe/index.ts';
import { formatList, formatNumber } from '../../text/numbers.ts';
import { teamText } from '../../text/teamwork.ts';
import { waveText } from '../../text/wave.ts';
import { countedList } from './words.ts';

export interface HelpLine {
  kind: 'trade' | 'reserve' | 'defence' | 'wish';
  by: number;
  text: string;
}

/** What teammates did for a seat, a sentence for each teammate and kind of help. `names` are by seat. */
export function helpLines(totals: readonly HelpTotal[], names: readonly string[]): HelpLine[] {
  return totals.flatMap((total) => {
    const { by, groups, reserves, drops, rescued, gifts } = total;
    const name = names[by] ?? '';
    const lines: HelpLine[] = [];
    if (groups.length > 0) {
      const taken = groups.map(({ enemy, count }) =>
        teamText('group', { enemy: nameOrId('enemy', enemy), size: count }),
      );
      lines.push({ kind: 'trade', by, text: waveText('help.groups', { name, groups: formatList(taken) }) });
    }
    if (drops > 0) {
      const machines = formatList(reserves.map(({ unit, nickname }) => nickname ?? nameOrId('unit', unit)));
      const deeds = (['dealt', 'kills', 'repaired'] as const)
        .filter((deed) => deed === 'dealt' || total[deed] > 0)
        .map((deed) => waveText(`help.${deed}`, { value: formatNumber(total[deed]) }));
      const text = waveText('help.reserve', { name, machines, count: drops, deeds: formatList(deeds) });
      lines.push({ kind: 'reserve', by, text });
    }
    if (rescued > 0)
      lines.push({ kind: 'defence', by, text: waveText('help.rescued', { name, count: rescued }) });
    if (gifts.length > 0) {
      const wares = countedList(gifts.map(({ kind, of }) => nameOrId(kind, of)));
      lines.push({ kind: 'wish', by, text: waveText('help.gifts', { name, wares }) });
    }
    return lines;
  });
}
