import { useEffect } from 'react';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { openPlan, planTabsOf, usePlan, type PlanTab } from '../../hud/team/planStore.ts';
import { ownSeatOf } from '../../store/teamwork.ts';
import { Countdown } from '../../hud/top/Countdown.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { closeDialog } from '../../kit/dialogs.ts';
import { Segmented } from '../../kit/Segmented.tsx';
import { useMatch } from '../../store/match.ts';
import { teamText } from '../../text/teamwork.ts';
import { ReserveTab } from './ReserveTab.tsx';
import styles from './TeamPlan.module.css';
import { WavesTab } from './WavesTab.tsx';
import { WishesTab } from './WishesTab.tsx';

/** It closes with the prep, which can end at any moment for a player who is ready. */
export default function TeamPlan() {
  const view = useMatch((state) => state.view);
  const wanted = usePlan((plan) => plan.tab);
  const tabs = view ? planTabsOf(view) : [];
  const tab = tabs.includes(wanted) ? wanted : tabs[0];
  useEffect(() => {
    if (!tab) closeDialog();
  }, [tab]);
  if (!view || !tab) return null;
  return (
    <Dialog title={teamText('title')} className={styles.dialog} onClose={closeDialog}>
      <div className={styles.tabs}>
        {view.deadline !== null && <Countdown key={view.deadline} ticks={view.deadline} />}
        <Segmented
          label={teamText('title')}
          options={tabs}
          value={tab}
          nameOf={(each) => teamText(`tabs.${each}`)}
          onChange={(each) => openPlan(each)}
        />
      </div>
      <Tab view={view} tab={tab} />
    </Dialog>
  );
}

function Tab({ view, tab }: { view: ExpeditionView; tab: PlanTab }) {
  const own = ownSeatOf(view);
  switch (tab) {
    case 'waves':
      return <WavesTab view={view} />;
    case 'reserve':
      return own && <ReserveTab view={view} own={own} />;
    case 'wishes':
      return own && <WishesTab view={view} own={own} />;
  }
}
