import type { Fitting } from '../../../../content/schema/parts.ts';
import type { UnitCard } from '../../../../sim/battle/view/unitCard.ts';
import { advantageOf } from '../../../hud/card/advantage.ts';
import { ChainTip, measured } from '../../../hud/card/Stats.tsx';
import { PART_ICONS } from '../../../kit/gameIcons.ts';
import { Button } from '../../../kit/Button.tsx';
import { REPEATABLE } from '../../../kit/doubleClick.ts';
import { Icon } from '../../../kit/Icon.tsx';
import { ICONS } from '../../../kit/icons.ts';
import { Tooltip } from '../../../kit/Tooltip.tsx';
import { Stars } from '../../../hud/marks.tsx';
import { describePart, nameOf } from '../../../text/describe/index.ts';
import { ui } from '../../../text/ui.ts';
import { workshop } from '../../../text/workshop.ts';
import { PartPicture } from '../Pictures.tsx';
import { figuresOf, type PartFigure } from './figures.ts';
import styles from './SlotList.module.css';
import type { Slot } from './slots.ts';

const NEXT_LEVEL = { 1: 2, 2: 3, 3: 1 } as const;

interface SlotRowProps {
  slot: Slot;
  /** Of the whole machine. */
  card: UnitCard;
  isTarget: boolean;
  onPick: () => void;
  onChange: (fitting: Fitting | null) => void;
}

export function SlotRow({ slot, card, isTarget, onPick, onChange }: SlotRowProps) {
  const { kind, index, fitting, isSurplus } = slot;
  const row = { className: styles.slot, 'data-drop': `${kind} ${index}`, 'aria-current': isTarget };
  if (!fitting)
    return (
      <li {...row} data-empty>
        <button type="button" className={styles.part} onClick={onPick}>
          <span className={styles.picture}>
            <Icon of={PART_ICONS[kind]} />
          </span>
          {workshop(`kinds.${kind}.empty`)}
        </button>
      </li>
    );

  const name = nameOf('part', fitting.part);
  const figures = figuresOf(card, slot);
  const [headline] = figures;
  const chains = figures.filter((figure) => figure === headline || figure.chain.modifiers.length > 0);
  const summary = headline ? <OwnAndFinal {...headline} /> : describePart(fitting.part, fitting.level)[0];
  return (
    <Tooltip
      side="right"
      opensOnTap
      tip={headline && chains.map((figure, place) => <ChainTip key={place} {...figure} />)}
    >
      <li {...row} data-surplus={isSurplus || undefined}>
        <button type="button" className={styles.part} onClick={onPick}>
          <span className={styles.picture}>
            <PartPicture fitting={fitting} paint={card.look.livery} />
          </span>
          <span className={styles.words}>
            <b>{name}</b>
            <small>{isSurplus ? workshop('design.surplus') : summary}</small>
          </span>
        </button>
        <Button
          className={styles.level}
          size="small"
          aria-label={workshop('design.level', { name, level: fitting.level })}
          {...REPEATABLE}
          onClick={() => onChange({ ...fitting, level: NEXT_LEVEL[fitting.level] })}
        >
          <Stars level={fitting.level} />
        </Button>
        <button
          type="button"
          className={styles.remove}
          aria-label={workshop('design.remove', { name })}
          disabled={kind === 'chassis'}
          onClick={() => onChange(null)}
        >
          <Icon of={ICONS.close} />
        </button>
      </li>
    </Tooltip>
  );
}

function OwnAndFinal({ stat, chain }: PartFigure) {
  const advantage = advantageOf(stat, chain);
  return (
    <>
      {ui(`statLabels.${stat}`)} {measured(stat, chain.base)}{' '}
      {advantage && (
        <em data-advantage={advantage}>
          {workshop('design.becomes', { value: measured(stat, chain.value) })}
        </em>
      )}
    </>
  );
}
