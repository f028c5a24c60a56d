import clsx from 'clsx';
import type { Cosmetics } from '../../../sim/api/cosmetics.ts';
import type { Standing } from '../../../sim/record/standing.ts';
import { Tooltip } from '../../kit/Tooltip.tsx';
import { chooseCosmetics, useRecord } from '../../record/record.ts';
import { featHelp, featName, rewardName } from '../../record/words.ts';
import { ownRuleset } from '../../shownRuleset.ts';
import { recordText } from '../../text/record.ts';
import styles from './pages.module.css';
import { RewardPortrait, StockPortrait } from './RewardPortrait.tsx';

const PORTRAIT_SIZE = 80;

export function CosmeticsPage({ standing }: { standing: Standing }) {
  return (
    <>
      <p className={styles.help}>{recordText('cosmetics.help')}</p>
      <Choices kind="livery" standing={standing} />
      <Choices kind="beacon" standing={standing} />
    </>
  );
}

function Choices({ kind, standing: { feats } }: { kind: keyof Cosmetics; standing: Standing }) {
  const chosen = useRecord(({ record }) => record.cosmetics?.[kind]);
  const worn = chosen && feats.has(chosen) ? chosen : undefined;
  const choose = (id?: string) => void chooseCosmetics({ [kind]: id });
  const earnedFirst = ownRuleset()
    .feats.all.filter(({ unlocks }) => unlocks.kind === kind)
    .toSorted((a, b) => Number(feats.has(b.id)) - Number(feats.has(a.id)));
  return (
    <>
      <h3 className={styles.heading}>{recordText(`cosmetics.${kind}`)}</h3>
      <div
        role="group"
        aria-label={recordText(`cosmetics.${kind}`)}
        className={clsx(styles.tiles, styles.choices)}
      >
        <button type="button" aria-pressed={!worn} onClick={() => choose()}>
          <StockPortrait kind={kind} size={PORTRAIT_SIZE} />
          {recordText('cosmetics.stock')}
        </button>
        {earnedFirst.map((feat) => {
          const isLocked = !feats.has(feat.id);
          const how = recordText('cosmetics.locked', { feat: featName(feat), help: featHelp(feat) });
          return (
            <Tooltip key={feat.id} tip={isLocked && how} opensOnTap={isLocked}>
              <button
                type="button"
                aria-pressed={feat.id === worn}
                aria-disabled={isLocked}
                onClick={isLocked ? undefined : () => choose(feat.id)}
              >
                <RewardPortrait feat={feat} size={PORTRAIT_SIZE} />
                {rewardName(feat)}
              </button>
            </Tooltip>
          );
        })}
      </div>
    </>
  );
}
