import { useEffect, useState, type ComponentType } from 'react';
import type { Standing } from '../../../sim/record/standing.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { closeDialog } from '../../kit/dialogs.ts';
import { readRecord, useRecord } from '../../record/record.ts';
import { ownRuleset } from '../../shownRuleset.ts';
import { recordText } from '../../text/record.ts';
import { BossesPage } from './BossesPage.tsx';
import { CosmeticsPage } from './CosmeticsPage.tsx';
import { DailiesPage } from './DailiesPage.tsx';
import { FeatsPage } from './FeatsPage.tsx';
import { FileBar } from './FileBar.tsx';
import { HallPage } from './HallPage.tsx';
import { LadderPage } from './LadderPage.tsx';
import { OverviewPage } from './OverviewPage.tsx';
import styles from './RecordDialog.module.css';
import { TrialsPage } from './TrialsPage.tsx';

const PAGE_IDS = ['overview', 'ladder', 'dailies', 'trials', 'bosses', 'feats', 'hall', 'cosmetics'] as const;
type PageId = (typeof PAGE_IDS)[number];

const PAGES: Record<PageId, ComponentType<{ standing: Standing }>> = {
  overview: OverviewPage,
  ladder: LadderPage,
  dailies: DailiesPage,
  trials: TrialsPage,
  bosses: BossesPage,
  feats: FeatsPage,
  hall: HallPage,
  cosmetics: CosmeticsPage,
};

export function RecordDialog() {
  const standing = useRecord((state) => state.standing);
  const [shown, setShown] = useState<PageId>('overview');
  const Page = PAGES[shown];
  useEffect(() => void readRecord(), []);
  return (
    <Dialog title={recordText('title')} className={styles.dialog} onClose={closeDialog}>
      <div className={styles.layout}>
        <nav className={styles.tabs}>
          {PAGE_IDS.map((page) => (
            <button key={page} type="button" aria-current={page === shown} onClick={() => setShown(page)}>
              {recordText(`pages.${page}`)}
              <small>{standing && countOn(page, standing)}</small>
            </button>
          ))}
        </nav>
        <section key={shown} className={styles.page} aria-label={recordText(`pages.${shown}`)} tabIndex={0}>
          {standing && <Page standing={standing} />}
        </section>
        <FileBar className={styles.bar} />
      </div>
    </Dialog>
  );
}

function countOn(page: PageId, standing: Standing): string | number | null {
  const { trials, bosses, wardens, feats } = ownRuleset();
  const share = (held: ReadonlyMap<string, unknown>[], all: readonly { id: string }[]) =>
    `${all.filter(({ id }) => held.some((each) => each.has(id))).length}/${all.length}`;
  switch (page) {
    case 'ladder':
      return standing.wonSteps.at(-1) ?? null;
    case 'dailies':
      return standing.dailies.size || null;
    case 'trials':
      return share([standing.medals], trials.all);
    case 'bosses':
      return share([standing.bosses, standing.wardens], [...bosses.all, ...wardens.all]);
    case 'feats':
      return share([standing.feats], feats.all);
    case 'hall':
      return standing.runs.filter(({ won }) => won).length || null;
    case 'overview':
    case 'cosmetics':
      return null;
  }
}
