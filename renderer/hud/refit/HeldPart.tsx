import type { SeatView } from '../../../sim/api/expeditionView.ts';
import { findLoosePart } from '../../../sim/expedition/pieces/holdings.ts';
import { scrapValueOf } from '../../../sim/expedition/shop/prices.ts';
import { useAction } from '../../input/useAction.ts';
import { Button } from '../../kit/Button.tsx';
import { ICONS } from '../../kit/icons.ts';
import { refitAimOf } from '../../scene/input/refitAim.ts';
import { putPartBack } from '../../scene/input/refitting.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { startGesture, useInteraction, type GestureOf } from '../../store/interaction.ts';
import { refitText } from '../../text/refit.ts';
import { ui } from '../../text/ui.ts';
import { sends } from '../act.ts';
import { Price } from '../marks.tsx';
import { GiveButton } from '../team/GiveButton.tsx';
import { WishButton } from '../team/WishButton.tsx';
import { PartSheet } from './PartSheet.tsx';
import { RefitSheet } from './RefitSheet.tsx';
import { useMatch } from '../../store/match.ts';

/** The card of the part in hand or, once it is aimed at a machine, of that refit. */
export function HeldPart({ seat, gesture }: { seat: SeatView; gesture: GestureOf<'refitting'> }) {
  const hovered = useInteraction((state) => state.hovered);
  const isTrial = useMatch(({ view }) => view?.trial !== undefined);
  useAction('back', putPartBack);
  const loose = findLoosePart(seat.rack, gesture.part);
  if (!loose) return null;
  const aim = refitAimOf(seat, gesture, hovered);
  if (!aim) {
    const actions = (
      <>
        {!isTrial && (
          <Button size="small" shortcut="sell" onClick={sends({ type: 'sell', piece: loose.id })}>
            {refitText('part.scrap')}
            <Price credits={scrapValueOf(shownRuleset(), loose.of)} />
          </Button>
        )}
        <GiveButton id={loose.id} ware={{ kind: 'part', of: loose.of }} />
        <WishButton ware={{ kind: 'part', of: loose.of }} />
      </>
    );
    return <PartSheet part={loose.of} seat={seat} actions={actions} onClose={putPartBack} />;
  }

  const unit = aim.unit.id;
  const actions = aim.isChosen && (
    <>
      <Button size="small" onClick={putPartBack}>
        {ui('common.cancel')}
      </Button>
      <Button
        size="small"
        tone="gold"
        icon={ICONS.refit}
        disabled={aim.objection !== null}
        onClick={sends({ type: 'refit', part: loose.id, unit, slot: aim.slot })}
      >
        {refitText('compare.refit')}
      </Button>
    </>
  );
  return (
    <RefitSheet
      seat={seat}
      aim={aim}
      onPickSlot={(slot) => startGesture({ ...gesture, chosen: { unit, slot } })}
      actions={actions}
      onClose={putPartBack}
    />
  );
}
