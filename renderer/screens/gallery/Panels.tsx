import { useEffect, useState } from 'react';
import { cardOfKit } from '../../../sim/battle/view/inspect.ts';
import { fieldedOf } from '../../../sim/expedition/pieces/holdings.ts';
import { kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import { at } from '../../../sim/lookup.ts';
import { BattleDock } from '../../hud/battle/BattleDock.tsx';
import { Squad } from '../../hud/battle/Squad.tsx';
import { BondList } from '../../hud/bonds/BondList.tsx';
import { DraftPicks } from '../../hud/bonds/DraftPicks.tsx';
import { ItemSheet } from '../../hud/card/ItemSheet.tsx';
import { UnitSheet } from '../../hud/card/UnitSheet.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { BattleReport } from '../../hud/report/BattleReport.tsx';
import { nameOfBattle } from '../../hud/report/words.ts';
import { ShopDock } from '../../hud/shop/ShopDock.tsx';
import { TeamPanel } from '../../hud/team/TeamPanel.tsx';
import { TopBar } from '../../hud/top/TopBar.tsx';
import { BattleSummary } from '../../hud/wave/BattleSummary.tsx';
import { WavePanel } from '../../hud/wave/WavePanel.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { MatchFeed } from '../../store/matchFeeds.ts';
import { playMoments } from './moments.ts';
import styles from './Panels.module.css';

/** The HUD's panels side by side. No host is behind them, so they are only to be looked at. */
export function Panels() {
  const [{ prep, fight }] = useState(playMoments);
  const { battle } = fight.view;
  useEffect(() => {
    if (!battle) return undefined;
    const frame = { battle: battle.id, field: 0, frame: fight.frame, isKey: true };
    const feed = new MatchFeed({ view: fight.view, frame });
    return () => feed.close();
  }, [battle, fight]);

  const seat = at(prep.seats, 0);
  const record = prep.history.findLast(({ kind }) => kind === 'wave');
  const deeds = record?.seats[0];
  return (
    <div className={styles.scroller}>
      <div className={styles.wall} inert>
        <div className={styles.top}>
          <TopBar view={prep} seat={seat} />
        </div>
        <div className={styles.narrow}>
          <TeamPanel view={prep} watched={seat} />
          <DraftPicks view={prep} seat={seat} />
          <BondList seat={seat} absentFoundry={prep.briefing.absentFoundry} />
        </div>
        <div className={styles.column}>
          <BattleSummary view={prep} seat={0} />
          <WavePanel view={prep} seat={seat} />
        </div>
        <div className={styles.column}>
          <UnitSheet
            card={cardOfKit(shownRuleset(), kitOfPiece(shownRuleset(), at(fieldedOf(seat.pieces), 0)), [])}
          />
        </div>
        <div className={styles.column}>
          <ItemSheet item={{ part: at(shownRuleset().items.all, 0).id, level: 1 }} />
          <Squad seat={0} name={seat.name} />
        </div>
        <div className={styles.shop}>{prep.own && <ShopDock view={prep} seat={seat} own={prep.own} />}</div>
        <div className={styles.orders}>
          {battle && <BattleDock view={fight.view} battle={battle} seat={fight.view.seats[0]} />}
        </div>
        {deeds && (
          <Panel className={styles.report}>
            <BattleReport
              heading={nameOfBattle(record)}
              seat={0}
              battle={record}
              deeds={deeds}
              leaks={deeds.leaks}
              settled={deeds}
              names={[seat.name]}
            />
          </Panel>
        )}
      </div>
    </div>
  );
}
