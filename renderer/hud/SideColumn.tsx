import { useEffect, type ReactNode } from 'react';
import { cardOfKit } from '../../sim/battle/view/inspect.ts';
import { recruitKit } from '../../sim/blueprint/catalogue.ts';
import type { BattleView, ExpeditionView, SeatView } from '../../sim/api/expeditionView.ts';
import type { Ware } from '../../sim/api/ware.ts';
import { useAction } from '../input/useAction.ts';
import { Forecast, RehearseButton } from './replay/Rehearsal.tsx';
import { useReplayPlayer } from '../replay/replayPlayer.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { useInteraction, select } from '../store/interaction.ts';
import { useMatch } from '../store/match.ts';
import { ui } from '../text/ui.ts';
import { Squad } from './battle/Squad.tsx';
import { ItemSheet } from './card/ItemSheet.tsx';
import { PieceActions } from './card/PieceActions.tsx';
import { UnitSheet } from './card/UnitSheet.tsx';
import { FoldingSheet } from './frame/FoldingSheet.tsx';
import { HeldPart, PartSheet, Refits } from './refit/lazyPanels.tsx';
import { clearPreview, usePreview } from './shop/preview.ts';
import { canWishFor, WishButton } from './team/WishButton.tsx';
import { useIsHeldBack } from './tutorial/heldBack.ts';
import { BattleSummary } from './wave/BattleSummary.tsx';
import { LurePanel } from './wave/LurePanel.tsx';
import { WavePanel } from './wave/WavePanel.tsx';

interface SideColumnProps {
  view: ExpeditionView;
  watched: SeatView;
  /** What stands over the wave in place of the last battle's summary. */
  children?: ReactNode;
}

function closeSheet(): void {
  clearPreview();
  select(null);
}

/** Shows whatever is being looked at: a shop card, else the part in hand or the selection, else the wave. */
export function SideColumn({ view, watched, children }: SideColumnProps) {
  const hovered = usePreview((state) => state.hovered);
  const pinned = usePreview((state) => state.pinned);
  const selected = useInteraction((state) => state.selected);
  const refitting = useInteraction(({ gesture }) => (gesture.kind === 'refitting' ? gesture : null));
  const card = useMatch((state) => state.card);
  const isLureHeldBack = useIsHeldBack('lure');
  const isRehearsalHeldBack = useIsHeldBack('rehearsal');
  const rehearsal = useReplayPlayer(({ loaded }) => loaded?.kind === 'rehearsal' && loaded.battles[0]);
  const piece =
    selected?.kind === 'piece'
      ? view.seats[selected.seat]?.pieces.find(({ id }) => id === selected.piece)
      : undefined;
  const isShown = piece?.kind === 'item' || (selected !== null && card !== null);
  useAction(isShown || (pinned && !selected) ? 'back' : undefined, closeSheet);
  useEffect(() => clearPreview, [view.phase]);

  const seat = view.seats[view.you ?? watched.seat] ?? watched;
  if (refitting && !hovered) return <HeldPart seat={seat} gesture={refitting} />;
  const offer = hovered ?? (selected ? null : pinned);
  const wishFor = (ware: Ware) => canWishFor(view, ware) && <WishButton ware={ware} />;
  if (offer?.kind === 'part')
    return <PartSheet part={offer.of} seat={seat} actions={wishFor(offer)} onClose={closeSheet} />;
  if (offer?.kind === 'item')
    return <ItemSheet item={{ part: offer.of, level: 1 }} actions={wishFor(offer)} onClose={closeSheet} />;
  if (offer)
    return (
      <UnitSheet
        card={cardOfKit(shownRuleset(), recruitKit(shownRuleset(), offer.of, 1), [])}
        actions={wishFor(offer)}
        onClose={closeSheet}
      />
    );

  const isMine = selected?.kind === 'piece' && selected.seat === view.you;
  const ownActions = piece && isMine && view.own && view.phase === 'prep' && (
    <PieceActions piece={piece} own={view.own} />
  );
  const actions = ownActions || (piece && piece.kind !== 'summon' && !view.battle && wishFor(piece));
  if (piece?.kind === 'item')
    return <ItemSheet item={{ part: piece.of, level: piece.level }} actions={actions} onClose={closeSheet} />;
  if (selected && card) {
    const { look } = card;
    const refits = Boolean(look.refits ?? look.nickname) && (
      <Refits look={look} unit={piece?.kind === 'unit' ? piece : undefined} canChange={Boolean(ownActions)} />
    );
    return (
      <UnitSheet
        card={card}
        fielded={piece?.place.on === 'board'}
        refits={refits}
        actions={actions}
        onClose={closeSheet}
      />
    );
  }

  if (rehearsal) return <Forecast seat={watched.seat} battle={rehearsal} />;
  if (view.battle) return <BattleColumn view={view} battle={view.battle} watched={watched} />;
  const lure = view.phase === 'prep' && watched.seat === view.you && !isLureHeldBack && watched.lure;
  return (
    <FoldingSheet name="wave">
      {children ?? <BattleSummary view={view} seat={watched.seat} />}
      <WavePanel view={view} seat={watched} action={!isRehearsalHeldBack && <RehearseButton view={view} />} />
      {lure && <LurePanel lure={lure} seat={watched} />}
    </FoldingSheet>
  );
}

/** A joint defence is fought by the helpers, and against leaks instead of a wave. */
function BattleColumn({ view, battle, watched }: SideColumnProps & { battle: BattleView }) {
  const isJoint = battle.kind === 'jointDefence';
  return (
    <>
      <FoldingSheet name="army">
        {(isJoint ? view.seats : [watched]).map(({ seat, name }) => (
          <Squad key={seat} seat={seat} name={seat === view.you && !isJoint ? ui('squad.yours') : name} />
        ))}
      </FoldingSheet>
      <FoldingSheet name="wave">{!isJoint && <WavePanel view={view} seat={watched} fighting />}</FoldingSheet>
    </>
  );
}
