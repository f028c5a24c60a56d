import type { IconType } from 'react-icons';
import { Button } from '../../kit/Button.tsx';
import { REPEATABLE } from '../../kit/doubleClick.ts';
import { ICONS } from '../../kit/icons.ts';
import { t } from '../../text/i18n.ts';
import { TEAM_ICONS } from '../team/icons.ts';
import { onSwipe } from './swipe.ts';
import { chooseSheet, useShownSheet, type SheetName } from './sheets.ts';

const SHEET_ICONS: Record<SheetName, IconType> = {
  shop: ICONS.credits,
  army: ICONS.machine,
  wave: ICONS.rust,
  rules: ICONS.briefing,
  bonds: ICONS.layers,
  team: TEAM_ICONS.team,
};

interface SheetTabProps {
  name: SheetName;
  /** Something in the folded sheet waits for the player. */
  isCalling?: boolean;
  className?: string;
}

/** Opens and folds a sheet, by a press or by a pull. */
export function SheetTab({ name, isCalling = false, className }: SheetTabProps) {
  const isOpen = useShownSheet() === name;
  return (
    <Button
      className={className}
      size="small"
      tone={isCalling && !isOpen ? 'warning' : 'plain'}
      icon={SHEET_ICONS[name]}
      aria-expanded={isOpen}
      data-opens={name}
      data-hud-panel
      {...REPEATABLE}
      onClick={() => chooseSheet(isOpen ? null : name)}
      onTouchStart={onSwipe({ up: () => chooseSheet(name), down: () => chooseSheet(null) })}
    >
      {t(`sheets:${name}`)}
    </Button>
  );
}
