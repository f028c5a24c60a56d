import type { Site } from '../../sim/api/expeditionView.ts';
import type { Plateau } from '../../sim/board/plateau.ts';
import { Icon } from '../kit/Icon.tsx';
import { ICONS } from '../kit/icons.ts';
import { highlightSite, useSiteHighlight } from '../store/siteHighlight.ts';
import { t } from '../text/i18n.ts';
import { spotOfSite } from './world/siteSpots.ts';
import { useAnchor } from './input/useAnchor.ts';
import styles from './SiteMarks.module.css';

/** A numbered ring round each of the next sites. A press on one only highlights it, with its card. */
export function SiteMarks({ plateau, sites }: { plateau: Plateau; sites: Site[] }) {
  return (
    <div className={styles.marks}>
      {sites.map(({ seed, harder }, index) => (
        <SiteMark
          key={seed}
          index={index}
          isHarder={harder}
          spot={spotOfSite(plateau, index, sites.length)}
        />
      ))}
    </div>
  );
}

interface SiteMarkProps {
  index: number;
  isHarder: boolean;
  spot: { x: number; y: number; z: number };
}

function SiteMark({ index, isHarder, spot }: SiteMarkProps) {
  const ref = useAnchor(spot, spot.y);
  const isHighlighted = useSiteHighlight(({ site }) => site === index);
  return (
    <div ref={ref} className={styles.anchor}>
      <button
        type="button"
        className={styles.mark}
        aria-label={t('scene:site', { site: index + 1 })}
        aria-pressed={isHighlighted}
        data-harder={isHarder}
        onClick={() => highlightSite(index)}
      >
        <span className={styles.label}>
          {index + 1}
          {isHarder && (
            <small>
              <Icon of={ICONS.warning} />
              {t('scene:harder')}
            </small>
          )}
        </span>
      </button>
    </div>
  );
}
