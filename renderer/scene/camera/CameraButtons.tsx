import { Button } from '../../kit/Button.tsx';
import { ICONS } from '../../kit/icons.ts';
import { useInteraction } from '../../store/interaction.ts';
import { t } from '../../text/i18n.ts';
import styles from '../Scene.module.css';
import type { ShownBoard } from '../board/shownBoard.ts';
import { isShownInHalves } from './bounds.ts';
import { AT_REST, resetCamera, showHalf, useOrbit } from './orbit.ts';

/** In a corner of the space that the HUD leaves, and only while there is a use for them. */
export function CameraButtons({ board }: { board: ShownBoard }) {
  const insets = useInteraction((state) => state.insets);
  const isMoved = useOrbit(({ orbit }) => orbit !== AT_REST);
  const showsOtherHalf = useOrbit((state) => state.showsOtherHalf);
  return (
    <div className={styles.cameraButtons} style={{ top: insets.top, left: insets.left }}>
      {isShownInHalves(board, { width: innerWidth, height: innerHeight }, insets) && (
        <Button size="small" icon={ICONS.look} onClick={() => showHalf(!showsOtherHalf)}>
          {t(showsOtherHalf ? 'scene:camera.ownHalf' : 'scene:camera.otherHalf')}
        </Button>
      )}
      {isMoved && (
        <Button size="small" icon={ICONS.undo} help={t('scene:camera.help')} onClick={resetCamera}>
          {t('scene:camera.reset')}
        </Button>
      )}
    </div>
  );
}
