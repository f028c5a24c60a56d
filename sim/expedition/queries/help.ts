import type { Help } from '../../api/teamwork.ts';
import type { Ware } from '../../api/ware.ts';

/** All that one teammate did for a seat, in one battle or in many. */
export interface HelpTotal {
  by: number;
  groups: { enemy: string; count: number }[];
  /** The machines that it sent, each once. */
  reserves: { unit: string; nickname?: string | undefined }[];
  /** How often they dropped, and what they did. */
  drops: number;
  dealt: number;
  repaired: number;
  kills: number;
  /** The seat's enemies that it destroyed, in a joint defence or on a pair field. */
  rescued: number;
  gifts: Ware[];
}

/** In the order of the helpers' seats. */
export function helpTotalsOf(records: readonly ({ help?: Help[] | undefined } | undefined)[]): HelpTotal[] {
  const totals = new Map<number, HelpTotal>();
  for (const help of records.flatMap((record) => record?.help ?? [])) {
    const total = totals.get(help.by) ?? emptyTotal(help.by);
    totals.set(help.by, total);
    add(total, help);
  }
  return [...totals.values()].toSorted((a, b) => a.by - b.by);
}

function emptyTotal(by: number): HelpTotal {
  return { by, groups: [], reserves: [], drops: 0, dealt: 0, repaired: 0, kills: 0, rescued: 0, gifts: [] };
}

function add(total: HelpTotal, help: Help): void {
  switch (help.kind) {
    case 'group': {
      const known = total.groups.find(({ enemy }) => enemy === help.enemy);
      if (known) known.count += help.count;
      else total.groups.push({ enemy: help.enemy, count: help.count });
      break;
    }
    case 'reserve': {
      const { id: unit, nickname } = help.look;
      if (!total.reserves.some((sent) => sent.unit === unit && sent.nickname === nickname))
        total.reserves.push({ unit, ...(nickname && { nickname }) });
      total.drops++;
      total.dealt += help.dealt;
      total.repaired += help.repaired;
      total.kills += help.kills;
      break;
    }
    case 'rescue':
      total.rescued += help.kills;
      break;
    case 'gift':
      total.gifts.push(help.ware);
      break;
  }
}
