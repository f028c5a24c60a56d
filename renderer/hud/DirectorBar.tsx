import { GiFilmProjector } from 'react-icons/gi';
import { Button } from '../kit/Button.tsx';
import { resetCamera } from '../scene/camera/orbit.ts';
import { useSettings } from '../store/settings.ts';
import { t } from '../text/i18n.ts';
import { captionOf, isNews } from '../director/caption.ts';
import styles from './DirectorBar.module.css';
import { followDirector, useDirector } from '../director/store.ts';

/** The caption of a battle, and the switch that hands the camera to the director. */
export function DirectorBar() {
  const caption = useDirector(
    ({ direction, isFollowed }) => direction && (isFollowed || isNews(direction)) && captionOf(direction),
  );
  const isFollowed = useDirector((state) => state.isFollowed);
  const showsCaptions = useSettings((state) => state.captions);
  const toggle = () => {
    resetCamera();
    followDirector(!isFollowed);
  };
  return (
    <div className={styles.bar}>
      <p className={styles.caption} data-testid="caption">
        {showsCaptions && caption}
      </p>
      <Button
        className={styles.follow}
        size="small"
        icon={GiFilmProjector}
        shortcut="director"
        aria-pressed={isFollowed}
        help={t('director:followHelp')}
        onClick={toggle}
      >
        {t('director:follow')}
      </Button>
    </div>
  );
}
