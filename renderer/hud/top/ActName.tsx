import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { siteOf } from '../../../sim/expedition/route/sites.ts';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { actsRule, actsText } from '../../text/acts.ts';
import { actTitleOf } from '../acts.ts';
import styles from './PhasePlate.module.css';

export function ActName({ view }: { view: ExpeditionView }) {
  const title = actTitleOf(view, view.round);
  const tip = (
    <Tip title={title}>
      <p>{actsText('words.act.help')}</p>
      {siteOf(view).harder && <b>{actsRule('harder')}</b>}
    </Tip>
  );
  return (
    <Term className={styles.act} side="bottom" tip={tip} data-testid="act">
      <span className={styles.actAt}>{title}</span>
      <span className={styles.actAlone}>{actsText('act', { act: view.sites.length })}</span>
    </Term>
  );
}
