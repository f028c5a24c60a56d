/** Lets go of whatever the player was doing or looking at once the match has moved on from it. */
import { endGesture, startGesture } from '../../input/gestures.ts';
import { frameStore } from '../../store/frames.ts';
import { useInteraction, type Gesture, type GestureOf, type Subject } from '../../store/interaction.ts';
import { takesOrdersFrom, unitOf } from '../../store/subjects.ts';
import { restOrbit } from '../camera/orbit.ts';
import { standeeOf, type Stage } from '../stage/stage.ts';
import { useStage } from '../stage/store.ts';
import { hover, select } from './actions.ts';
import { useHand } from './hand.ts';
import { NOTHING } from './pick.ts';

/** Returns the function that stops it. */
export function keepInteractionCurrent(): () => void {
  const review = () => {
    const { stage } = useStage.getState();
    const { gesture, selected } = useInteraction.getState();
    if (gesture.kind !== 'none' && !(stage && canGoOn(stage, gesture))) endGesture();
    if (selected && !(stage && exists(stage, selected))) select(null);
  };
  const stops = [
    frameStore.subscribe(review),
    useStage.subscribe(({ stage }, { stage: before }) => {
      review();
      // A unit's card would cover the summary of the round.
      if (before?.view.battle && !stage?.view.battle) select(null);
      if (useHand.getState().swap) useHand.setState({ swap: null });
      if (stage?.view.phase !== before?.view.phase || stage?.seat.seat !== before?.seat.seat) hover(NOTHING);
      if (stage?.layout.plateau.width !== before?.layout.plateau.width) restOrbit();
    }),
    useInteraction.subscribe(({ selected, gesture }, before) => {
      if (gesture !== before.gesture && gesture.kind === 'ordering') orderSelected(gesture, selected);
      if (selected !== before.selected) useHand.setState({ swap: null });
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

/** An order that is begun with one of the player's machines selected is for that machine. */
function orderSelected(gesture: GestureOf<'ordering'>, selected: Subject | null): void {
  const frame = frameStore.getState().latest?.frame;
  const unit = frame && gesture.unit === null ? unitOf(frame, selected) : undefined;
  if (unit && takesOrdersFrom(unit, useStage.getState().stage?.view.you ?? null))
    startGesture({ ...gesture, unit: unit.id });
}

function canGoOn(stage: Stage, gesture: Gesture): boolean {
  switch (gesture.kind) {
    case 'none':
    case 'pinging':
      return true;
    case 'dragging':
    case 'facing':
      return stage.canArrange && standeeOf(stage, gesture.piece) !== undefined;
    case 'replacing':
      return stage.canArrange && standeeOf(stage, gesture.item) !== undefined;
    case 'reshaping':
      return stage.canArrange && Boolean(stage.view.own?.earthworks.length);
    case 'ordering':
      return stage.view.battle !== null;
  }
}

function exists({ view, battle, packs }: Stage, subject: Subject): boolean {
  const frame = frameStore.getState().latest?.frame;
  switch (subject.kind) {
    case 'piece':
      return view.seats[subject.seat]?.pieces.some(({ id }) => id === subject.piece) ?? false;
    case 'fighter':
      return battle !== null && frame !== undefined && unitOf(frame, subject) !== undefined;
    case 'penned':
      return view.battle !== null || packs.some(({ enemy }) => enemy === subject.enemy);
  }
}
