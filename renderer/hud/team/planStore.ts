/** What the team plan opens on. */
import { create } from 'zustand';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { isTeamRound } from '../../../sim/expedition/team/trades.ts';
import { closeDialog, openDialog } from '../../kit/dialogs.ts';
import { watchSeat } from '../../net/client.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { select, startGesture } from '../../store/interaction.ts';
import { readOnly } from '../../store/readOnly.ts';
import { teamworkOf } from '../../store/teamwork.ts';

export type PlanTab = 'waves' | 'reserve' | 'wishes';

interface Plan {
  tab: PlanTab;
  /** The machine that is picked on the reserve's tab. */
  piece: number | null;
}

const store = create<Plan>(() => ({ tab: 'waves', piece: null }));

export const usePlan = readOnly(store);

/** With none, there is no team plan. */
export function planTabsOf(view: ExpeditionView): PlanTab[] {
  if (view.phase !== 'prep') return [];
  const { ownWaves, trades } = shownRuleset().expedition.teamwork;
  const { reserve, wish } = teamworkOf(view);
  const has = { waves: (ownWaves || trades) && isTeamRound(shownRuleset(), view), reserve, wishes: wish };
  return (['waves', 'reserve', 'wishes'] as const).filter((tab) => has[tab]);
}

export function openPlan(tab: PlanTab, piece: number | null = null): void {
  store.setState({ tab, piece });
  openDialog('teamPlan');
}

/** Turns to the teammate's board, where the player picks the tile. */
export function placeReserve(piece: number, seat: number): void {
  closeDialog();
  select(null);
  watchSeat(seat);
  startGesture({ kind: 'reserving', piece, seat });
}
