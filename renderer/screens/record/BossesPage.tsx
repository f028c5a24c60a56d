import { kitOfPenned } from '../../../sim/expedition/queries/looks.ts';
import type { Standing } from '../../../sim/record/standing.ts';
import { Portrait } from '../../models/Portrait.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf } from '../../text/describe/index.ts';
import { recordText } from '../../text/record.ts';
import styles from './pages.module.css';

export function BossesPage({ standing }: { standing: Standing }) {
  return (
    <>
      <Foes kind="bosses" standing={standing} />
      <Foes kind="wardens" standing={standing} />
    </>
  );
}

function Foes({ kind, standing }: { kind: 'bosses' | 'wardens'; standing: Standing }) {
  const ruleset = shownRuleset();
  return (
    <>
      <h3 className={styles.heading}>{recordText(`bosses.${kind}`)}</h3>
      <ul className={`${styles.tiles} ${styles[kind]}`}>
        {ruleset[kind].all.map(({ id }) => {
          const count = standing[kind].get(id) ?? 0;
          return (
            <li key={id} className={styles.tile} data-won={count > 0}>
              <Portrait look={kitOfPenned(ruleset, id).look} size={kind === 'bosses' ? 112 : 80} />
              <span className={styles.lines}>
                <b>{nameOf(kind === 'bosses' ? 'boss' : 'enemy', id)}</b>
                <small>
                  {count > 0 ? recordText('bosses.beaten', { count }) : recordText('bosses.never')}
                </small>
              </span>
            </li>
          );
        })}
      </ul>
    </>
  );
}
