import { useEffect, useEffectEvent, useState } from 'react';
import type { SkirmishSeatView, SkirmishView } from '../../../sim/api/skirmishView.ts';
import { act, sends } from '../../hud/act.ts';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { formatNumber } from '../../text/numbers.ts';
import { skirmish } from '../../text/skirmish.ts';
import { ui } from '../../text/ui.ts';
import { workshop } from '../../text/workshop.ts';
import { WORKSHOP_ICONS } from '../workshop/icons.ts';
import { Figure } from '../workshop/PictureCard.tsx';
import { ArmyDialog } from './ArmyGrid.tsx';
import { useCandidates, useChoice, noteMustered } from '../armyChoice/store.ts';
import { needsMuster, type Candidate } from '../armyChoice/fieldedArmy.ts';
import styles from './Skirmish.module.css';

async function field(candidate: Candidate, pressed?: Element): Promise<boolean> {
  if (!(await act({ type: 'muster', army: candidate.army }, pressed))) return false;
  noteMustered(candidate);
  return true;
}

/** The army that was chosen beforehand takes the field at once. The host says whether it may. */
export function PlacementDock({ view: { caps }, player }: { view: SkirmishView; player: SkirmishSeatView }) {
  const { chosen } = useCandidates();
  const [isChoosing, setIsChoosing] = useState(false);

  const muster = (candidate: Candidate, pressed?: Element) =>
    void field(candidate, pressed).then((isTaken) => setIsChoosing(!isTaken));

  const mustered = useChoice((choice) => choice.mustered);
  const isDue = chosen !== undefined && needsMuster(player, chosen, mustered);
  const musterChosen = useEffectEvent(() => {
    if (chosen && !player.ready) muster(chosen);
  });
  useEffect(() => {
    if (isDue) musterChosen();
  }, [isDue]);

  const outOf = (value: number, max: number) =>
    ui('common.outOf', { value: formatNumber(value), max: formatNumber(max) });
  return (
    <Panel className={styles.placement}>
      <span className={styles.army}>
        <bdi>{player.army ? player.army.name || workshop('army.unnamed') : skirmish('placement.noArmy')}</bdi>
        <Figure of="army" value={outOf(player.pieces.length, caps.units)} />
        <Figure of="cost" value={outOf(player.army?.cost ?? 0, caps.cost)} />
      </span>
      <Button
        icon={WORKSHOP_ICONS.army}
        tone={player.army ? 'plain' : 'gold'}
        disabled={player.ready}
        onClick={() => setIsChoosing(true)}
      >
        {skirmish(player.army ? 'placement.change' : 'placement.choose')}
      </Button>
      <Button
        size="large"
        tone={player.ready || !player.army ? 'plain' : 'gold'}
        shortcut="proceed"
        data-control="ready"
        onClick={sends({ type: 'ready', ready: !player.ready })}
      >
        {ui(player.ready ? 'ready.cancel' : 'ready.label')}
      </Button>
      {isChoosing && <ArmyDialog caps={caps} onPick={muster} onClose={() => setIsChoosing(false)} />}
    </Panel>
  );
}
