import { useEffect, type ReactNode } from 'react';
import type { IconType } from 'react-icons';
import type { SquareType } from '../../../content/schema/terms.ts';
import type { BattleView, ExpeditionView, OwnView, SeatView } from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { useInteraction, endGesture, startGesture } from '../../store/interaction.ts';
import { actsText } from '../../text/acts.ts';
import { nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Meter } from '../../kit/Meter.tsx';
import { Word } from '../../kit/Term.tsx';
import { Pointer } from './Pointer.tsx';
import { useLastForecast } from '../forecastStore.ts';
import { useSampledFrame } from '../useSampledFrame.ts';
import styles from './Coach.module.css';
import { nextStep, type Step } from './nextStep.ts';
import { dismissHint, useHint } from './useHint.ts';

/** For this many rounds a quiet battle says that the player need do nothing. */
const ROUNDS_EXPLAINED = 2;

interface CoachProps {
  view: ExpeditionView;
  seat: SeatView;
  /** False while the tutorial teaches. */
  hasHints: boolean;
}

/** The line under the board that says what to do next. */
export function Coach({ view, seat, hasHints }: CoachProps) {
  if (view.battle) return <BattleCoach battle={view.battle} round={view.round} />;
  if (view.phase !== 'prep' || !view.own) return null;
  const [square] = view.own.earthworks;
  if (square && !seat.ready) return <Earthworks square={square} left={view.own.earthworks.length} />;
  return <PrepCoach view={view} seat={seat} own={view.own} hasHints={hasHints} />;
}

export function Line({ icon = ICONS.pointer, children }: { icon?: IconType; children: ReactNode }) {
  return (
    <p role="status" className={styles.line} data-hud-panel data-testid="coach">
      <Icon of={icon} />
      {children}
    </p>
  );
}

export function CancelButton({ label }: { label: string }) {
  return (
    <Button size="small" shortcut="back" onClick={endGesture}>
      {label}
    </Button>
  );
}

function PrepCoach({ view, seat, own, hasHints }: CoachProps & { own: OwnView }) {
  const gesture = useInteraction((state) => state.gesture);
  const selected = useInteraction(({ selected: subject }) =>
    subject?.kind === 'piece' && subject.seat === seat.seat
      ? seat.pieces.find(({ id }) => id === subject.piece)
      : undefined,
  );
  const { itemsPerUnit } = shownRuleset().expedition.room;
  const forecast = useLastForecast((last) => last.forecast);
  const isBossNext = view.coming !== 'wave';
  const step = nextStep({ seat, own, gesture, selected, itemsPerUnit, isBossNext, forecast });
  const hint = useHint(view, seat, hasHints && givesWayToHint(step, view.round));
  if (!hint) return <Line>{ui(`coach.${step}`, { carry: own.carry })}</Line>;
  return (
    <Line icon={ICONS.briefing}>
      <span data-coach-hint={hint.id}>{actsText(`hints.${hint.id}`)}</span>
      <Button size="small" tone="gold" onClick={dismissHint}>
        {actsText('hints.dismiss')}
      </Button>
      {hint.target && <Pointer target={hint.target} />}
    </Line>
  );
}

/** A step that is under way comes before any hint, and so does filling the board in the first round. */
function givesWayToHint(step: Step, round: number): boolean {
  const standing: Step[] = ['deploy', 'deploySummon', 'equip', 'buyMore'];
  const closing: Step[] = ['strengthen', 'spendAll', 'refit', 'rethink', 'ready'];
  return closing.includes(step) || (round > 1 && standing.includes(step));
}

function Earthworks({ square, left }: { square: SquareType; left: number }) {
  const isReshaping = useInteraction(({ gesture }) => gesture.kind === 'reshaping');
  useEffect(() => {
    startGesture({ kind: 'reshaping' });
    // A ping takes this line's place, and must not be ended with it.
    return () => {
      if (useInteraction.getState().gesture.kind === 'reshaping') endGesture();
    };
  }, [square, left]);
  return (
    <Line icon={ICONS.earthworks}>
      {ui(isReshaping ? `earthworks.${square}` : 'earthworks.waiting', { count: left })}
      {isReshaping ? (
        <CancelButton label={ui('earthworks.later')} />
      ) : (
        <Button size="small" tone="gold" onClick={() => startGesture({ kind: 'reshaping' })}>
          {ui('earthworks.place')}
        </Button>
      )}
    </Line>
  );
}

export function BattleCoach({ battle, round }: { battle: BattleView; round: number }) {
  const gesture = useInteraction((state) => state.gesture);
  const plot = useSampledFrame()?.plot ?? 0;
  if (gesture.kind === 'ordering') {
    const aim = gesture.unit === null ? 'machine' : 'tile';
    return (
      <Line>
        {gesture.art
          ? ui(`orders.art.${aim}`, { art: nameOf('art', gesture.art) })
          : ui(`orders.walk.${aim}`)}
        <CancelButton label={ui('common.cancel')} />
      </Line>
    );
  }
  if (battle.skipping) return <Line icon={ICONS.skip}>{ui('coach.skipping')}</Line>;
  if (plot > 0)
    return (
      <Line icon={ICONS.plot}>
        <Word word="plot" values={shownRuleset().battle.leaks} className={styles.plot}>
          {ui('coach.plot')}
          <Meter label={ui('glossary.plot.name')} value={plot} max={100} colour="var(--red)" />
        </Word>
      </Line>
    );
  if (battle.paused) return <Line icon={ICONS.pause}>{ui('coach.paused')}</Line>;
  return round <= ROUNDS_EXPLAINED && <Line icon={ICONS.look}>{ui('coach.watch')}</Line>;
}
